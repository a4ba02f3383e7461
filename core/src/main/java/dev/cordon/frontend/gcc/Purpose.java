package dev.cordon.frontend.gcc;

/** What the plugin is asked to write. */
enum Purpose {
  CODE("output"),
  SIGNATURES("signatures");

  private final String pluginArgument;

  Purpose(String pluginArgument) {
    this.pluginArgument = pluginArgument;
  }

  String pluginArgument() {
    return pluginArgument;
  }
}
