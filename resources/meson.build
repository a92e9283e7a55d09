resources = import('gnome').compile_resources(
  'pathtide-resources', 'pathtide.gresource.xml', c_name: 'pathtide',
  extra_args: '--manual-register',
)
