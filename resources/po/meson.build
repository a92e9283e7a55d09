i18n.gettext('pathtide', preset: 'glib', args: ['--keyword=P_:1,2', '--keyword=PT_COUNTED:1,2'])
