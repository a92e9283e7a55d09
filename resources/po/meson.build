i18n.gettext('pathtide', preset: 'glib', args: '--keyword=P_:1,2')
