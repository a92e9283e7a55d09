/* Small Tiled maps with tiles of 16 pixels, drawn as text. */
#pragma once

/* `rows` are divided by "/". Each is of "#" for a wall, "P" the player, "E" an exit, "c" a coin and
 * "^" spikes. `things` are divided by ";", and each is like "Warp 3 0 dest_map=cave dest_x=1", in
 * whose values "+" stands for a space. */
void write_room(const char *name, const char *rows, const char *things);
