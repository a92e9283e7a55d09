#include "ui/gtk/window/window.h"

int main(int argc, char **argv)
{
    g_autoptr(AdwApplication) application = pt_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
