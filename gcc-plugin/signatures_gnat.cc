#include "signatures_gnat.h"

namespace cordon::gnat
{
namespace
{

// Where a name is searched; the last is for names that are given in full.
const char *const kPackages[] = {
    "sinfo__nodes__", "einfo__entities__", "einfo__utils__", "sinfo__utils__", "sem_aux__",
    "sem_util__",     "sem_eval__",        "sem_type__",     "atree__",        ""};

void *symbol(const std::string &name)
{
    static std::map<std::string, void *> known;
    void *&address = known[name];
    for (const char *package : kPackages) {
        if (!address) {
            address = dlsym(RTLD_DEFAULT, (package + name).c_str());
        }
    }
    if (!address) {
        fprintf(stderr, "error: Cordon cannot read signatures from this version of GNAT (%s)\n",
                name.c_str());
        exit(EXIT_FAILURE);
    }
    return address;
}

template <typename Result = int, typename... Arguments>
Result call(const char *name, Arguments... arguments)
{
    return reinterpret_cast<Result (*)(Arguments...)>(symbol(name))(arguments...);
}

// What 'Image would give, from the two tables that GNAT makes for an enumeration type.
std::string image(const std::string &type, int position)
{
    auto *text = static_cast<const char *>(symbol(type + "S"));
    auto *starts = static_cast<const int16_t *>(symbol(type + "N"));
    return std::string(text + starts[position] - 1, starts[position + 1] - starts[position]);
}

std::string name_text(const char *reader, int name)
{
    struct Buffer {
        int capacity;
        int length;
        char first;
    };
    auto *buffer = static_cast<Buffer *>(symbol("namet__global_name_buffer"));
    buffer->length = 0;
    call<void>(reader, name);
    return std::string(&buffer->first, buffer->length);
}

std::string stored_name(int name) { return name_text("namet__get_name_string_and_append", name); }

std::string decimal(int universal_integer)
{
    constexpr int kDecimalFormat = 1;
    call<void>("uintp__ui_image", universal_integer, kDecimalFormat);
    return std::string(static_cast<const char *>(symbol("uintp__ui_image_buffer")),
                       *static_cast<const int *>(symbol("uintp__ui_image_length")));
}

const std::string &contents(const std::string &path)
{
    static std::map<std::string, std::string> files;
    auto [file, added] = files.emplace(path, "");
    if (added) {
        std::ifstream stream(path, std::ios::binary);
        file->second.assign(std::istreambuf_iterator<char>(stream), {});
    }
    return file->second;
}

} // namespace

Node Node::operator[](const char *attribute) const { return Node(call(attribute, id_)); }

bool Node::is(const char *attribute) const { return call<bool>(attribute, id_); }

bool Node::is(const char *relation, Node other) const
{
    return call<bool>(relation, id_, other.id_);
}

void Node::set(const char *flag) const
{
    call<void>((std::string("set_") + flag).c_str(), id_, true);
}

std::vector<Node> Node::list(const char *attribute) const
{
    return (*this)[attribute].chain("nlists__first", "nlists__next");
}

std::vector<Node> Node::elements(const char *attribute) const
{
    std::vector<Node> nodes;
    int list = call(attribute, id_);
    int element = 0;
    for (int i = 0, count = call("elists__list_length", list); i < count; i++) {
        element = i == 0 ? call("elists__first_elmt", list) : call("elists__next_elmt", element);
        nodes.emplace_back(call("elists__node", element));
    }
    return nodes;
}

std::vector<Node> Node::chain(const char *first, const char *next) const
{
    std::vector<Node> nodes;
    for (Node node = (*this)[first]; node; node = node[next]) {
        nodes.push_back(node);
    }
    return nodes;
}

std::string Node::node_kind() const { return image("node_kind", call<uint8_t>("nkind", id_)); }

std::string Node::entity_kind() const { return image("entity_kind", call<uint8_t>("ekind", id_)); }

std::string Node::integer(const char *attribute) const { return decimal(call(attribute, id_)); }

std::string Node::fraction(const char *attribute) const
{
    int real = call(attribute, id_);
    return (call<bool>("urealp__ur_is_negative", real) ? "-" : "") +
           decimal(call("urealp__norm_num", real)) + "/" + decimal(call("urealp__norm_den", real));
}

std::string Node::name() const
{
    int chars = call("chars", id_);
    char first = stored_name(chars)[0];
    if (first == 'O' || first == 'Q') { // an operator or a character literal
        return name_text("namet__get_decoded_name_string", chars);
    }
    std::string name = name_text("namet__get_decoded_name_string_with_brackets", chars);
    if (source_place() > 0) {
        const std::string &source = contents(file());
        size_t start = offset();
        if (start < source.size() && strncasecmp(&source[start], name.c_str(), name.size()) == 0) {
            return source.substr(start, name.size());
        }
    }
    for (size_t i = 0; i < name.size(); i++) {
        if (i == 0 || name[i - 1] == '_') {
            name[i] = TOUPPER(name[i]);
        }
    }
    return name;
}

// Names are kept in lower case; the capitals O, Q, U, W and X encode what a source may say.
bool Node::is_internal() const
{
    std::string name = stored_name(call("chars", id_));
    return name.empty() || name[0] == '_' ||
           (name[0] != 'Q' && name.find_first_of("ABCDEFGHIJKLMNPRSTVYZ") != std::string::npos);
}

// Inside an instance, this is the place in the generic unit.
int Node::source_place() const { return call("sinput__original_location", call("sloc", id_)); }

bool Node::is_located() const { return call("sloc", id_) > 0; }

bool Node::is_in_configuration_file() const
{
    constexpr int kConfigurationFile = 1;
    int source = call("sinput__get_source_file_index", source_place());
    return call<uint8_t>("sinput__file_type", source) == kConfigurationFile;
}

std::string Node::file() const
{
    int source = call("sinput__get_source_file_index", source_place());
    return stored_name(call("sinput__full_file_name", source));
}

int Node::line() const { return call("sinput__get_physical_line_number", source_place()); }

int Node::column() const { return call<int16_t>("sinput__get_column_number", source_place()); }

int Node::offset() const
{
    int source = call("sinput__get_source_file_index", source_place());
    return source_place() - call("sinput__source_first", source);
}

Node main_unit() { return Node(call("lib__cunit", 0)); }

std::vector<Node> all_nodes()
{
    constexpr int kFirstAfterEmptyAndError = 2;
    std::vector<Node> nodes;
    for (int id = kFirstAfterEmptyAndError, last = call("last_node_id"); id <= last; id++) {
        nodes.emplace_back(id);
    }
    return nodes;
}

std::string name_in(Node node, const char *attribute)
{
    return stored_name(call(attribute, node.id()));
}

} // namespace cordon::gnat
