/* Changing a level's game file. */
#include "ui/editor/editor-private.h"

/* NULL, once the user has been told, if it cannot be read. */
static PtGameFile *open_file(PtEditor *self)
{
    const PtSource *source = self->document->source;
    g_autofree char *folder =
        self->game.game ? g_strdup(self->game.game->folder) : pt_source_find_game_folder(source);
    g_autoptr(GError) error = NULL;
    PtGameFile *file = pt_source_open_game_file(source, folder, &error);
    if (!file)
        pt_editor_refuse(self, _("Could Not Read the Game File"), error);
    return file;
}

static void write_file(PtEditor *self, const PtGameFile *file)
{
    g_autoptr(GError) error = NULL;
    if (!pt_game_file_write(file, &error)) {
        pt_editor_refuse(self, _("Could Not Write the Game File"), error);
        return;
    }
    pt_editor_toast(self, _("Recorded in %s"), file->path);
    pt_editor_activate(self, "reload", NULL);
    pt_editor_check_game_again(self);
}

void pt_editor_accept_finding(PtEditor *self, const char *index)
{
    const PtFinding *finding =
        pt_editor_get_finding(self, (guint)g_ascii_strtoull(index, NULL, 10));
    g_autoptr(PtGameFile) file = finding ? open_file(self) : NULL;
    if (!file)
        return;
    pt_game_file_accept(file, pt_editor_get_diagnosis(self)->document, finding);
    write_file(self, file);
}

void pt_editor_share_roles(PtEditor *self)
{
    g_autoptr(PtGameFile) file = open_file(self);
    if (!file)
        return;
    g_autoptr(json_t) before = json_deep_copy(file->root);
    pt_game_file_take_roles(file, self->document);
    if (json_equal(before, file->root))
        pt_editor_toast(self, _("Choose a role or a view that differs from the game’s first"));
    else
        write_file(self, file);
}

void pt_editor_share_character(PtEditor *self)
{
    g_autoptr(PtGameFile) file = open_file(self);
    if (!file)
        return;
    const PtEngineCharacter character = pt_editor_get_character(self);
    pt_game_settings_set_character(file->root, &character);
    write_file(self, file);
}
