i18n.gettext('pathtide', preset: 'glib')
