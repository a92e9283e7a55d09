/* The native document's "agents", "on_arrival" and "crowd". */
#include "core/agents/crowd-run.h"
#include "core/agents/policy.h"
#include "core/io/json-write.h"
#include "core/io/native/native.h"

const char *const pt_native_crowd_keys[] = {"agents", "on_arrival", "crowd", NULL};

static const PtName arrival_names[] = {{"stay"}, {"leave"}, {NULL}};

static const struct {
    const char *key;
    gsize offset;
    guint least, most;
} wave_keys[] = {
    {"count", G_STRUCT_OFFSET(PtWaves, count), 1, PT_MAX_AGENTS},
    {"every", G_STRUCT_OFFSET(PtWaves, every), 1, PT_MAX_TICKS},
    {"waves", G_STRUCT_OFFSET(PtWaves, waves), 1, PT_MAX_AGENTS},
    {"pause", G_STRUCT_OFFSET(PtWaves, pause), 1, PT_MAX_TICKS},
    {"first", G_STRUCT_OFFSET(PtWaves, first), 0, PT_MAX_TICKS},
};

typedef struct {
    const PtWorld *world;
    PtCrowd *crowd;
    GError **error;
} Reader;

static gboolean read_place(const Reader *self, PtJsonValue value, PtPlace *place)
{
    return !value.json || pt_native_read_place(self->world, value, place, self->error);
}

static gboolean read_looks(const Reader *self, PtJsonValue object, PtMember *member)
{
    const PtJsonValue colour = pt_json_member(object, "colour");
    const PtJsonValue speed = pt_json_member(object, "speed");
    const char *digits = json_string_value(colour.json);
    const double hundredths =
        speed.json ? json_number_value(speed.json) * PT_FULL_SPEED : PT_FULL_SPEED;
    if (!pt_json_read_text(pt_json_member(object, "name"), &member->name, self->error))
        return FALSE;
    if (colour.json && (!digits || digits[0] != '#' || strlen(digits) != 7 ||
                        strspn(digits + 1, "0123456789abcdefABCDEF") != 6))
        return pt_json_fail_type(colour, _("like \"#3584e4\""), self->error);
    if (hundredths < 1 || hundredths > PT_FULL_SPEED || fabs(hundredths - round(hundredths)) > 1e-6)
        return pt_json_fail_type(speed, _("moves a tick, from 0.01 to 1 in hundredths"),
                                 self->error);
    member->name = g_intern_string(member->name);
    member->colour = digits ? (guint32)g_ascii_strtoull(digits + 1, NULL, 16) : PT_ANY_COLOUR;
    member->speed = (guint)round(hundredths);
    return TRUE;
}

/* By name, or by number from 1. */
static gboolean read_quarry(const Reader *self, PtJsonValue value, json_t *agents, guint *quarry)
{
    guint number = 0;
    for (guint i = json_array_size(agents); json_is_string(value.json) && i > 0; i--)
        number = json_equal(json_object_get(json_array_get(agents, i - 1), "name"), value.json)
                     ? i
                     : number;
    if (json_is_string(value.json) && number == 0)
        return pt_json_fail(value, self->error, _("\"chases\": no agent is named \"%s\""),
                            json_string_value(value.json));
    if (number == 0 &&
        !pt_json_read_whole(value, 1, (guint)json_array_size(agents), &number, self->error))
        return FALSE;
    *quarry = number - 1;
    return *quarry != self->crowd->members->len ||
           pt_json_fail(value, self->error, _("an agent cannot chase itself"));
}

static gboolean read_aim(const Reader *self, PtJsonValue object, json_t *agents, PtMember *member)
{
    const PtJsonValue goal = pt_json_member(object, "goal");
    const PtJsonValue chases = pt_json_member(object, "chases");
    gboolean lured = FALSE;
    if (!pt_json_read_flag(pt_json_member(object, "chases_target"), &lured, self->error))
        return FALSE;
    if (!!goal.json + !!chases.json + lured > 1)
        return pt_json_fail(object, self->error,
                            _("give only one of \"goal\", \"chases\" and \"chases_target\""));
    if (lured && self->crowd->target == PT_NO_PLACE)
        return pt_json_fail(object, self->error,
                            _("\"chases_target\" needs a \"target\" in \"crowd\""));
    if (goal.json)
        member->aim = PT_AIM_OWN_GOAL;
    else if (chases.json)
        member->aim = PT_AIM_AGENT;
    else
        member->aim = lured ? PT_AIM_TARGET : PT_AIM_SHARED_GOAL;
    return read_place(self, goal, &member->goal) &&
           (!chases.json || read_quarry(self, chases, agents, &member->quarry));
}

static gboolean read_members(const Reader *self, PtJsonValue list, json_t *agents, gboolean spawn)
{
    static const char *const known[] = {"count",  "every", "waves", "pause",  "first",
                                        "name",   "start", "goal",  "chases", "chases_target",
                                        "colour", "speed", NULL};
    if (!pt_json_check_objects(list, self->error))
        return FALSE;
    for (gsize i = 0; i < json_array_size(list.json); i++) {
        const PtJsonValue object = pt_json_element(list, i);
        const PtJsonValue start = pt_json_member(object, "start");
        PtMember member = pt_member_new(PT_NO_PLACE, PT_NO_PLACE, spawn);
        if (!start.json)
            return pt_json_fail_type(start, _("a place"), self->error);
        if (!read_place(self, start, &member.start) || !read_looks(self, object, &member) ||
            !read_aim(self, object, agents, &member))
            return FALSE;
        for (gsize k = 0; spawn && k < G_N_ELEMENTS(wave_keys); k++) {
            if (!pt_json_read_whole(
                    pt_json_member(object, wave_keys[k].key), wave_keys[k].least, wave_keys[k].most,
                    G_STRUCT_MEMBER_P(&member.waves, wave_keys[k].offset), self->error))
                return FALSE;
        }
        member.extras =
            pt_json_intern_extras(object, known + (spawn ? 0 : G_N_ELEMENTS(wave_keys)));
        g_array_append_val(self->crowd->members, member);
    }
    return TRUE;
}

static int compare_ticks(gconstpointer a, gconstpointer b)
{
    return (int)((const PtChange *)a)->tick - (int)((const PtChange *)b)->tick;
}

static gboolean read_changes(const Reader *self, PtJsonValue list)
{
    static const char *const known[] = {"tick", "block", "open", "target", NULL};
    if (!pt_json_check_objects(list, self->error))
        return FALSE;
    for (gsize i = 0; i < json_array_size(list.json) && i <= PT_MAX_CHANGES; i++) {
        const PtJsonValue object = pt_json_element(list, i);
        PtChange change = {pt_json_intern_extras(object, known)};
        guint tick = 0;
        guint n_kinds = 0;
        for (PtChangeKind kind = 0; pt_change_names[kind].name; kind++) {
            const PtJsonValue place = pt_json_member(object, pt_change_names[kind].name);
            n_kinds += place.json != NULL;
            change.kind = place.json ? kind : change.kind;
            if (!read_place(self, place, &change.place))
                return FALSE;
        }
        if (!pt_json_read_whole(pt_json_member(object, "tick"), 1, PT_MAX_TICKS, &tick,
                                self->error))
            return FALSE;
        if (tick == 0 || n_kinds != 1)
            return pt_json_fail(
                object, self->error,
                _("a change has a \"tick\" and one of \"block\", \"open\" and \"target\""));
        if (change.kind != PT_CHANGE_TARGET && !self->world->klass->copy)
            return pt_json_fail(object, self->error,
                                _("a platformer's nodes cannot be blocked or opened"));
        change.tick = tick;
        g_array_append_val(self->crowd->changes, change);
    }
    g_array_sort(self->crowd->changes, compare_ticks);
    return TRUE;
}

static gboolean read_phrases(PtJsonValue list, const char **phrases, GError **error)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    if (list.json && !json_is_array(list.json))
        return pt_json_fail_type(list, _("a list of phrases"), error);
    for (gsize i = 0; i < json_array_size(list.json); i++) {
        const char *phrase = json_string_value(json_array_get(list.json, i));
        if (!phrase || strchr(phrase, '\n'))
            return pt_json_fail_type(pt_json_element(list, i), _("one line of text"), error);
        g_string_append_printf(lines, "%s\n", phrase);
    }
    *phrases = pt_phrases_tidy(lines->str);
    return TRUE;
}

static gboolean read_characters(const Reader *self, PtJsonValue list)
{
    const char *known[PT_N_MOODS + 2] = {[PT_N_MOODS] = "name"};
    if (!pt_json_check_objects(list, self->error))
        return FALSE;
    for (gsize i = 0; i < json_array_size(list.json); i++) {
        const PtJsonValue object = pt_json_element(list, i);
        PtCharacter character = {""};
        if (!pt_json_read_text(pt_json_member(object, "name"), &character.name, self->error))
            return FALSE;
        if (pt_crowd_find_character(self->crowd, character.name))
            return pt_json_fail(object, self->error, _("two characters are named \"%s\""),
                                character.name);
        for (PtMood mood = 0; mood < PT_N_MOODS; mood++) {
            known[mood] = pt_mood_names[mood].name;
            if (!read_phrases(pt_json_member(object, known[mood]), &character.phrases[mood],
                              self->error))
                return FALSE;
        }
        character.name = g_intern_string(character.name);
        character.extras = pt_json_intern_extras(object, known);
        pt_crowd_set_character(self->crowd, &character);
    }
    return TRUE;
}

static gboolean read_policy(PtJsonValue value, const PtPolicy **policy, GError **error)
{
    if (!json_is_string(value.json))
        return pt_json_fail_type(value, _("the name of a policy"), error);
    *policy = pt_policy_find(json_string_value(value.json), error);
    return *policy || pt_json_locate(value, error);
}

static gboolean read_settings(const Reader *self, PtJsonValue object)
{
    const char *known[PT_N_CROWD_NUMBERS + 8] = {[PT_N_CROWD_NUMBERS] = "policy",
                                                 "compare",
                                                 "refine",
                                                 "target",
                                                 "spawners",
                                                 "changes",
                                                 "characters"};
    PtCrowd *crowd = self->crowd;
    const PtJsonValue policy = pt_json_member(object, "policy");
    const PtJsonValue others = pt_json_member(object, "compare");
    if (object.json && !json_is_object(object.json))
        return pt_json_fail_type(object, _("an object"), self->error);
    if (others.json &&
        (!json_is_array(others.json) || json_array_size(others.json) >= PT_MOST_PANES))
        return pt_json_fail_type(others, _("a list of up to three more policies"), self->error);
    if (policy.json && !read_policy(policy, &crowd->policies[0], self->error))
        return FALSE;
    for (gsize i = 0; i < json_array_size(others.json); i++) {
        if (!read_policy(pt_json_element(others, i), &crowd->policies[crowd->n_policies++],
                         self->error))
            return FALSE;
    }
    for (PtCrowdNumber i = 0; i < PT_N_CROWD_NUMBERS; i++) {
        known[i] = pt_crowd_settings[i].key;
        if (!pt_json_read_setting(object, &pt_crowd_settings[i], crowd, self->error))
            return FALSE;
    }
    crowd->extras = pt_json_intern_extras(object, known);
    return pt_json_read_flag(pt_json_member(object, "refine"), &crowd->refine, self->error) &&
           read_place(self, pt_json_member(object, "target"), &crowd->target);
}

static gboolean read_all(const Reader *self, PtJsonValue root)
{
    const PtJsonValue agents = pt_json_member(root, "agents");
    const PtJsonValue arrival = pt_json_member(root, "on_arrival");
    const PtJsonValue rest = pt_json_member(root, "crowd");
    const char *choice = "stay";
    if (!pt_json_read_text(arrival, &choice, self->error))
        return FALSE;
    const int leave =
        pt_names_parse(arrival_names, N_("value of \"on_arrival\""), choice, self->error);
    if (leave < 0)
        return pt_json_locate(arrival, self->error);
    self->crowd->leave = leave;
    return read_settings(self, rest) && read_members(self, agents, agents.json, FALSE) &&
           read_members(self, pt_json_member(rest, "spawners"), agents.json, TRUE) &&
           read_changes(self, pt_json_member(rest, "changes")) &&
           read_characters(self, pt_json_member(rest, "characters")) &&
           (pt_crowd_check_limits(self->crowd, self->error) || pt_json_locate(rest, self->error));
}

gboolean pt_native_read_crowd(PtJsonValue root, PtDocument *document, GError **fatal)
{
    g_autoptr(PtCrowd) crowd = pt_crowd_new();
    g_autoptr(GError) error = NULL;
    if (read_all(&(Reader){document->world, crowd, &error}, root)) {
        pt_crowd_unref(document->crowd);
        document->crowd = g_steal_pointer(&crowd);
        return TRUE;
    }
    if (g_error_matches(error, PT_ERROR, PT_ERROR_TOO_BIG)) {
        g_propagate_error(fatal, g_steal_pointer(&error));
        return FALSE;
    }
    GPtrArray *warnings = root.file->input->warnings;
    document->crowd_error = g_strdup(error->message);
    if (warnings)
        g_ptr_array_add(
            warnings, g_strconcat(error->message, _("; the agents are kept, but not used"), NULL));
    return TRUE;
}

/* By name, unless that would find another. */
static json_t *write_quarry(const PtCrowd *crowd, guint quarry)
{
    const char *name = pt_crowd_member(crowd, quarry)->name;
    guint first = 0;
    while (pt_crowd_member(crowd, first)->name != name)
        first++;
    return name && first == quarry ? json_string(name) : json_integer(quarry + 1);
}

json_t *pt_native_write_member(const PtDocument *document, const PtMember *member)
{
    json_t *object = json_object();
    pt_json_add_text(object, "name", member->name);
    json_object_set_new(object, "start", pt_native_write_marker(document->world, member->start));
    if (member->aim == PT_AIM_OWN_GOAL)
        json_object_set_new(object, "goal", pt_native_write_marker(document->world, member->goal));
    else if (member->aim == PT_AIM_AGENT)
        json_object_set_new(object, "chases", write_quarry(document->crowd, member->quarry));
    else if (member->aim == PT_AIM_TARGET)
        json_object_set_new(object, "chases_target", json_true());
    for (gsize i = 0; member->spawns && i < G_N_ELEMENTS(wave_keys); i++)
        json_object_set_new(
            object, wave_keys[i].key,
            json_integer(G_STRUCT_MEMBER(guint, &member->waves, wave_keys[i].offset)));
    if (member->colour != PT_ANY_COLOUR)
        json_object_set_new(object, "colour", json_sprintf("#%06x", member->colour));
    if (member->speed != PT_FULL_SPEED)
        json_object_set_new(object, "speed", json_real((double)member->speed / PT_FULL_SPEED));
    pt_json_add_extras(object, member->extras);
    return object;
}

static json_t *write_character(const PtCharacter *character)
{
    json_t *object = json_object();
    pt_json_add_text(object, "name", *character->name ? character->name : NULL);
    for (PtMood mood = 0; mood < PT_N_MOODS; mood++) {
        if (!character->phrases[mood])
            continue;
        g_auto(GStrv) lines = g_strsplit(character->phrases[mood], "\n", -1);
        json_t *list = json_array();
        for (gsize i = 0; lines[i]; i++)
            json_array_append_new(list, json_string(lines[i]));
        json_object_set_new(object, pt_mood_names[mood].name, list);
    }
    pt_json_add_extras(object, character->extras);
    return object;
}

json_t *pt_native_write_change(const PtDocument *document, const PtChange *change)
{
    json_t *object =
        json_pack("{s:i, s:o}", "tick", (int)change->tick, pt_change_names[change->kind].name,
                  pt_native_write_marker(document->world, change->place));
    pt_json_add_extras(object, change->extras);
    return object;
}

static json_t *write_settings(const PtDocument *document)
{
    const PtCrowd *crowd = document->crowd;
    json_t *object = json_object();
    pt_json_add_text(object, "policy", crowd->policies[0] ? crowd->policies[0]->name : NULL);
    for (guint i = 1; i < crowd->n_policies; i++)
        pt_json_append_to(object, "compare", json_string(crowd->policies[i]->name));
    if (crowd->refine)
        json_object_set_new(object, "refine", json_true());
    for (PtCrowdNumber i = 0; i < PT_N_CROWD_NUMBERS; i++) {
        if (crowd->numbers[i] != pt_crowd_settings[i].usual)
            json_object_set_new(object, pt_crowd_settings[i].key, json_real(crowd->numbers[i]));
    }
    if (crowd->target != PT_NO_PLACE)
        json_object_set_new(object, "target",
                            pt_native_write_marker(document->world, crowd->target));
    return object;
}

/* Moves agents that could not be read to other keys, so that new agents do not overwrite them. */
static void set_aside(const PtDocument *document, json_t *root)
{
    g_autoptr(json_t) extras = json_loads(document->extras, 0, NULL);
    for (const char *const *key = pt_native_crowd_keys; *key; key++) {
        g_autofree char *aside = g_strconcat("unused_", *key, NULL);
        if (!json_object_get(extras, *key))
            continue;
        for (guint number = 2; json_object_get(extras, aside); number++) {
            g_free(aside);
            aside = g_strdup_printf("unused_%s_%u", *key, number);
        }
        json_object_set(root, aside, json_object_get(extras, *key));
        if (!json_object_get(root, *key))
            json_object_set_new(root, *key, json_null());
    }
}

void pt_native_write_crowd(const PtDocument *document, json_t *root)
{
    const PtCrowd *crowd = document->crowd;
    g_autoptr(json_t) rest = write_settings(document);
    PT_EACH (const PtMember, member, crowd->members)
        pt_json_append_to(member->spawns ? rest : root, member->spawns ? "spawners" : "agents",
                          pt_native_write_member(document, member));
    for (guint i = 0; i < crowd->changes->len; i++)
        pt_json_append_to(rest, "changes",
                          pt_native_write_change(document, pt_crowd_change(crowd, i)));
    PT_EACH (const PtCharacter, character, crowd->characters)
        pt_json_append_to(rest, "characters", write_character(character));
    pt_json_add_extras(rest, crowd->extras);
    if (crowd->members->len > 0 || crowd->leave)
        pt_json_add_text(root, "on_arrival", arrival_names[crowd->leave].name);
    if (json_object_size(rest) > 0)
        json_object_set(root, "crowd", rest);
    if (document->crowd_error &&
        (json_object_size(rest) > 0 || json_object_get(root, "on_arrival")))
        set_aside(document, root);
}
