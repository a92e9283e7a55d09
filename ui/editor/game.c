#include "ui/editor/game.h"

#include "ui/editor/editor-private.h"

const PtGameState *pt_editor_get_game_state(const PtEditor *self)
{
    return &self->game;
}

gboolean pt_editor_shows_game(const PtEditor *self)
{
    return self->game.game && self->display.view == PT_VIEW_DIAGNOSE &&
           pt_game_is_overview(self->game.game, self->document);
}

guint pt_editor_find_game_map(const PtEditor *self, const char *name)
{
    const PtGame *game = self->game.game;
    for (guint i = 0; game && name && i < game->maps->len; i++) {
        if (g_str_equal(pt_game_get_map(game, i)->name, name))
            return i;
    }
    return PT_NO_MAP;
}

char *pt_editor_describe_map(const PtEditor *self, guint index)
{
    const PtGameMap *map = pt_game_get_map(self->game.game, index);
    if (!map->diagnosis)
        return g_markup_printf_escaped("<b>%s</b>  %s", map->title, _("It cannot be read"));
    g_autofree char *summary = pt_diagnosis_summarise(map->diagnosis);
    const GPtrArray *findings = map->diagnosis->findings;
    const PtFinding *first = findings->len > 0 ? findings->pdata[0] : NULL;
    return g_markup_printf_escaped("<b>%s</b>  %s. %s", map->title, summary,
                                   first && first->severity != PT_SEVERITY_INFO ? first->headline
                                                                                : "");
}
