/* The settings of the selected agent or spawner. */

#include "core/doc/crowd-edit.h"
#include "ui/editor/agents.h"
#include "ui/editor/forms/forms.h"
#include "ui/scene/crowd/poses.h"

static const struct {
    const char *name, *title;
    gsize offset;
    double least, most;
} wave_rows[] = {
    {"count", N_("Agents in a wave"), G_STRUCT_OFFSET(PtWaves, count), 1, PT_MAX_AGENTS},
    {"every", N_("Ticks between them"), G_STRUCT_OFFSET(PtWaves, every), 1, PT_MAX_TICKS},
    {"waves", N_("Waves"), G_STRUCT_OFFSET(PtWaves, waves), 1, PT_MAX_AGENTS},
    {"pause", N_("Ticks between waves"), G_STRUCT_OFFSET(PtWaves, pause), 1, PT_MAX_TICKS},
    {"first", N_("First at tick"), G_STRUCT_OFFSET(PtWaves, first), 0, PT_MAX_TICKS},
};

static const PtName aim_names[] = {
    [PT_AIM_OWN_GOAL] = {"own", N_("Its own goal")},
    [PT_AIM_SHARED_GOAL] = {"shared", N_("The shared goal")},
    [PT_AIM_TARGET] = {"target", N_("A target to drag")},
    [PT_AIM_AGENT] = {"agent", N_("Another agent")},
    {NULL},
};

static guint get_index(const PtForm *form)
{
    return pt_editor_get_display(form->editor)->member;
}

static PtCrowd *copy_crowd(const PtForm *form)
{
    return pt_crowd_copy(pt_editor_get_document(form->editor)->crowd);
}

static gboolean is_shown(const PtEditor *editor)
{
    return pt_editor_get_display(editor)->member <
               pt_editor_get_document(editor)->crowd->members->len &&
           !pt_editor_get_agents(editor)->plan;
}

static void rename_member(PtForm *form, const PtResponse *response)
{
    g_autoptr(PtCrowd) crowd = copy_crowd(form);
    g_autofree char *name = g_strstrip(g_strdup(response->text));
    pt_crowd_rename(crowd, get_index(form), name);
    pt_editor_set_crowd(form->editor, crowd);
}

static void set_colour(PtForm *form, const PtResponse *response)
{
    g_autoptr(PtCrowd) crowd = copy_crowd(form);
    if (response->number >= PT_N_AGENT_COLOURS)
        return;
    pt_crowd_member(crowd, get_index(form))->colour = pt_agent_colours[(guint)response->number];
    pt_editor_set_crowd(form->editor, crowd);
}

/* A file may give any colour, which then has a choice of its own. */
static void add_colour(PtForm *form, PtColour colour)
{
    PtName names[PT_N_AGENT_COLOURS + 2] = {0};
    guint chosen = 0;
    memcpy(names, pt_agent_colour_names, PT_N_AGENT_COLOURS * sizeof *names);
    while (chosen < PT_N_AGENT_COLOURS && pt_agent_colours[chosen] != colour)
        chosen++;
    if (chosen == PT_N_AGENT_COLOURS)
        names[chosen] = (PtName){"own", N_("From the file")};
    pt_form_add(form, (PtItem){PT_ITEM_CHOICE, _("Colour"), .name = "colour", .respond = set_colour,
                               .value = chosen, .choices = pt_names_list_titles(names)});
}

static void set_aim(PtForm *form, const PtResponse *response)
{
    pt_editor_set_aim(form->editor, (PtAim)response->number, get_index(form) == 0);
}

/* The choices are the placed agents, without the chaser itself. */
static void set_quarry(PtForm *form, const PtResponse *response)
{
    const guint chosen = (guint)response->number;
    pt_editor_set_aim(form->editor, PT_AIM_AGENT, chosen + (chosen >= get_index(form)));
}

static void add_quarry(PtForm *form, const PtCrowd *crowd, guint index)
{
    const guint quarry = pt_crowd_member(crowd, index)->quarry;
    GPtrArray *names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0, n_placed = pt_crowd_count_placed(crowd); i < n_placed; i++) {
        if (i != index)
            g_ptr_array_add(names, pt_crowd_name_member(crowd, i));
    }
    pt_form_add(form, (PtItem){PT_ITEM_CHOICE, _("Chases"), .name = "quarry", .respond = set_quarry,
                               .value = quarry - (quarry > index),
                               .choices = (GStrv)g_ptr_array_free(names, FALSE)});
}

static void set_speed(PtForm *form, const PtResponse *response)
{
    g_autoptr(PtCrowd) crowd = copy_crowd(form);
    pt_crowd_member(crowd, get_index(form))->speed = (guint)round(response->number * PT_FULL_SPEED);
    pt_editor_set_crowd(form->editor, crowd);
}

static void set_waves(PtForm *form, const PtResponse *response)
{
    g_autoptr(PtCrowd) crowd = copy_crowd(form);
    G_STRUCT_MEMBER(guint, &pt_crowd_member(crowd, get_index(form))->waves,
                    wave_rows[response->index].offset) = (guint)response->number;
    pt_editor_set_crowd(form->editor, crowd);
}

static void describe(PtForm *form, PtEditor *editor)
{
    const PtCrowd *crowd = pt_editor_get_document(editor)->crowd;
    const guint index = get_index(form);
    const PtMember *member = pt_crowd_member(crowd, index);
    pt_form_begin_heading(form, pt_form_keep(form, pt_crowd_name_member(crowd, index)),
                          "member-heading");
    pt_form_add_small_button(form, _("Remove"), "remove-member", NULL);
    pt_form_end(form);

    pt_form_begin(form, (PtItem){PT_ITEM_LIST});
    pt_form_add(form, (PtItem){PT_ITEM_ENTRY, _("Name"), .name = "member-name", .index = index,
                               .respond = rename_member, .typed = member->name});
    add_colour(form, pt_member_get_colour(crowd, index));
    pt_form_add(form, (PtItem){PT_ITEM_CHOICE, _("Heads for"), .name = "aim", .respond = set_aim,
                               .value = member->aim, .choices = pt_names_list_titles(aim_names)});
    if (member->aim == PT_AIM_AGENT)
        add_quarry(form, crowd, index);
    pt_form_add(form,
                (PtItem){PT_ITEM_NUMBER, _("Speed"), .name = "speed", .tip = _("Moves a tick"),
                         .respond = set_speed, .value = (double)member->speed / PT_FULL_SPEED,
                         .least = 0.01, .most = 1, .step = 0.05, .digits = 2});
    for (guint i = 0; member->spawns && i < G_N_ELEMENTS(wave_rows); i++) {
        if (wave_rows[i].offset != G_STRUCT_OFFSET(PtWaves, pause) || member->waves.waves > 1)
            pt_form_add(
                form, (PtItem){PT_ITEM_NUMBER, _(wave_rows[i].title), NULL, 0, wave_rows[i].name, i,
                               .respond = set_waves,
                               .value = G_STRUCT_MEMBER(guint, &member->waves, wave_rows[i].offset),
                               .least = wave_rows[i].least, .most = wave_rows[i].most});
    }
    pt_form_end(form);
}

const PtFormClass pt_member_form = {"member", is_shown, describe, PT_CHANGED_DOCUMENT,
                                    .section = PT_SECTION_AGENT};
