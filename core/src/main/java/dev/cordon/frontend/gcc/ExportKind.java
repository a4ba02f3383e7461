package dev.cordon.frontend.gcc;

/** What the plugin is asked to write. */
enum ExportKind {
  CODE("output"),
  SIGNATURES("signatures");

  private final String pluginArgument;

  ExportKind(String pluginArgument) {
    this.pluginArgument = pluginArgument;
  }

  String pluginArgument() {
    return pluginArgument;
  }
}
