/* What `check --json` prints. */
#include "app/cli/check.h"
#include "core/io/json-write.h"
#include "core/io/native/native.h"

static json_t *describe_places(const PtWorld *world, const GArray *places)
{
    json_t *list = json_array();
    PT_EACH_PLACE (place, places)
        json_array_append_new(list, pt_native_write_place(world, place));
    return list;
}

/* A thing in mid-air has no place of its own. */
static json_t *describe_subjects(const PtSource *source, const GArray *subjects)
{
    json_t *list = json_array();
    PT_EACH (const PtMark, mark, subjects)
        json_array_append_new(list, cli_describe_mark(source, mark));
    return list;
}

static void add_map(json_t *object, const char *file_key, const char *level_key, const char *path,
                    const char *level)
{
    pt_json_add_text(object, file_key, path);
    pt_json_add_text(object, level_key, level);
}

static json_t *describe_finding(const CliChecked *file, const PtFinding *finding)
{
    const PtDocument *document = file->diagnosis->document;
    const PtFix *fix = &finding->fix;
    g_autofree char *message = g_strconcat(finding->headline, " ", finding->cause, NULL);
    json_t *object = json_pack("{s:s, s:s}", "rule", pt_rule_names[finding->rule].name, "severity",
                               pt_severity_names[finding->severity].name);
    pt_json_add_text(object, "message", message);
    json_object_set_new(object, "places",
                        finding->subjects ? describe_subjects(document->source, finding->subjects)
                                          : describe_places(document->world, finding->places));
    json_t *remedy = json_null();
    if (fix->kind != PT_FIX_NONE)
        remedy = json_pack("{s:o}", pt_fix_names[fix->kind].name,
                           fix->platformer ? cli_json_number(fix->jump_height)
                                           : describe_places(document->world, fix->places));
    json_object_set_new(object, "fix", remedy);
    add_map(object, "file", "level", file->path, file->level);
    return object;
}

static json_t *describe_link(const PtGame *game, const PtGameLink *link)
{
    const PtGameMap *to = link->to != PT_NO_MAP ? pt_game_get_map(game, link->to) : NULL;
    json_t *object = json_object();
    add_map(object, "file", "level", pt_game_get_map(game, link->from)->path,
            pt_game_get_map(game, link->from)->level);
    json_object_set_new(object, "at", json_pack("[ii]", link->mark.cell.x, link->mark.cell.y));
    json_object_set_new(object, "to_file", json_null());
    if (to && !link->is_misnamed)
        add_map(object, "to_file", "to_level", to->path, to->level);
    const gboolean is_known =
        !link->is_misnamed &&
        (link->is_broken ? link->is_misplaced : link->lands || link->mark.to.is_joined);
    json_object_set_new(object, "to",
                        is_known ? json_pack("[ii]", link->aim.x, link->aim.y) : json_null());
    return object;
}

static json_t *describe_file(const CliChecked *file)
{
    const PtDiagnosis *diagnosis = file->diagnosis;
    json_t *summary = json_pack("{s:b, s:i, s:i, s:i, s:[]}", "passed", file->passed, "dismissed",
                                diagnosis ? (int)diagnosis->n_dismissed : 0, "accepted",
                                diagnosis ? (int)diagnosis->accepted->len : 0, "targets",
                                diagnosis ? (int)diagnosis->n_targets : 0, "notes");
    add_map(summary, "file", "level", file->path, file->level);
    pt_json_add_text(summary, "error", file->error ? file->error->message : NULL);
    for (guint k = 0; diagnosis && k < diagnosis->notes->len; k++)
        json_array_append_new(json_object_get(summary, "notes"),
                              json_string(g_ptr_array_index(diagnosis->notes, k)));
    return summary;
}

void cli_print_check(const GArray *files, const GError *error)
{
    json_t *findings = json_array();
    json_t *summaries = json_array();
    json_t *links = json_array();
    PT_EACH (const CliChecked, file, files) {
        const PtGameMap *map = file->game ? pt_game_get_map(file->game, file->map) : NULL;
        for (guint k = 0; file->diagnosis && k < file->diagnosis->findings->len; k++)
            json_array_append_new(findings,
                                  describe_finding(file, file->diagnosis->findings->pdata[k]));
        for (guint k = 0; map && k < map->n_links; k++) {
            const PtGameLink *link = pt_game_get_link(file->game, map->first_link + k);
            if (!link->is_minor)
                json_array_append_new(links, describe_link(file->game, link));
        }
        json_array_append_new(summaries, describe_file(file));
    }
    json_t *report =
        json_pack("{s:o, s:o, s:o}", "findings", findings, "files", summaries, "links", links);
    pt_json_add_text(report, "error", error ? error->message : NULL);
    cli_print_json(report);
}
