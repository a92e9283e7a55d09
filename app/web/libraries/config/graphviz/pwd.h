/* There are no users. */
#pragma once
