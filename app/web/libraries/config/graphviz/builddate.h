#pragma once

#define BUILDDATE ""
