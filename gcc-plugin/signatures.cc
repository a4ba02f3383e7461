#include "signatures.h"

namespace cordon
{
namespace
{

constexpr int kFormatVersion = 1;

struct Output {
    std::string path;
    Description description;
};

void finish(void *, void *user_data)
{
    Output &output = *static_cast<Output *>(user_data);
    if (compiling_ada()) {
        describe_ada_units(output.description);
    }
    std::ofstream file(output.path, std::ios::binary);
    file << "signatures\tversion=" << kFormatVersion << output.description.lines() << '\n';
    file.close();
    if (!file) {
        fatal_error(UNKNOWN_LOCATION, "cannot write %s", output.path.c_str());
    }
}

} // namespace

void describe_signatures(const char *plugin_name, const char *path)
{
    Output *output = new Output{path, {}};
    if (!compiling_ada()) {
        watch_c_definitions(plugin_name, output->description);
    }
    register_callback(plugin_name, PLUGIN_FINISH, finish, output);
}

Description &Description::item(int level, const char *kind)
{
    lines_ += '\n' + std::string(level, '\t') + kind;
    return *this;
}

Description &Description::text(const char *key, const std::string &value)
{
    lines_ += std::string("\t") + key + '=';
    for (unsigned char byte : value) {
        if (byte < ' ' || byte == '%' || byte == '+') {
            lines_ += {'%', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16]};
        } else {
            lines_ += byte;
        }
    }
    return *this;
}

Description &Description::number(const char *key, long long value)
{
    return text(key, std::to_string(value));
}

Description &Description::flag(const char *key, bool value)
{
    return value ? text(key, "1") : *this;
}

} // namespace cordon
