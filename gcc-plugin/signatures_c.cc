// The signatures of the external functions that a C file defines, and of the static ones in its
// headers, with the layouts of their types.

#include "signatures.h"

namespace cordon
{
namespace
{

std::string spelling(tree name)
{
    if (name && DECL_P(name)) {
        name = DECL_NAME(name);
    }
    return name ? IDENTIFIER_POINTER(name) : "";
}

bool is_in_own_header(location_t where)
{
    expanded_location place = expand_location(where);
    return place.file && !place.sysp && strcmp(place.file, main_input_filename) != 0;
}

// Types are described at once, since the collector may free them later.
class CSignatures
{
public:
    explicit CSignatures(Description &out) : out_(out) {}

    void describe_function(tree function)
    {
        tree type = TREE_TYPE(function);
        std::string link = spelling(DECL_ASSEMBLER_NAME(function)); // a star marks an asm label
        expanded_location place = expand_location(DECL_SOURCE_LOCATION(function));
        out_.item(0, "subprogram")
            .text("id", "f" + std::to_string(DECL_UID(function)))
            .text("name", spelling(function))
            .text("link", link.substr(link[0] == '*'))
            .text("file", place.file)
            .number("line", place.line)
            .number("column", place.column)
            .number("result", reference(TREE_TYPE(type)))
            .flag("variadic", stdarg_p(type))
            .flag("static", !TREE_PUBLIC(function))
            .flag("hidden", DECL_VISIBILITY_SPECIFIED(function) &&
                                DECL_VISIBILITY(function) != VISIBILITY_DEFAULT)
            .flag("format", lookup_attribute("format", TYPE_ATTRIBUTES(type)));
        rdwr_map accesses;
        init_attr_rdwr_indices(&accesses, TYPE_ATTRIBUTES(type));
        for (tree basic : {char_type_node, unsigned_char_type_node, integer_type_node,
                           unsigned_type_node, long_integer_type_node, double_type_node}) {
            reference(basic);
        }
        int position = 0;
        for (tree parameter = DECL_ARGUMENTS(function); parameter;
             parameter = DECL_CHAIN(parameter)) {
            out_.item(1, "parameter")
                .text("name", spelling(parameter))
                .number("type", reference(TREE_TYPE(parameter)))
                .number("passed", reference(prototype_p(type) ? TREE_TYPE(parameter)
                                                              : DECL_ARG_TYPE(parameter)));
            describe_extent(accesses.get(position), position);
            position++;
        }
        describe_pending();
    }

    // A contract may name any type of the project, as what a `void *` points to.
    void describe_named_type(tree type)
    {
        if (!in_system_header_at(input_location) && type != error_mark_node) {
            reference(type);
            describe_pending();
        }
    }

// Notes a declaration in a header of the project.
    void describe_declaration(tree function)
    {
        if (is_in_own_header(input_location)) {
            out_.item(0, "declaration")
                .text("name", spelling(function))
                .text("file", expand_location(input_location).file);
        }
    }

private:
    void describe_pending()
    {
        while (!pending_.empty()) {
            tree next = pending_.back();
            pending_.pop_back();
            describe_type(next);
        }
    }

    // What `int a[4]`, `int a[n]` or the access attribute says about a pointer.
    void describe_extent(const attr_access *access, unsigned position)
    {
        if (!access || access->ptrarg != position) {
            return;
        }
        out_.flag("array", access->internal_p);
        if (access->sizarg != UINT_MAX) {
            out_.number("counter", access->sizarg);
        } else if (access->internal_p && access->minsize != 0 &&
                   access->minsize != HOST_WIDE_INT_M1U) {
            out_.number("count", access->minsize);
        }
    }

    // A struct may be completed later in the file, and is then described again.
    long long reference(tree type)
    {
        auto [known, added] = described_.emplace(TYPE_UID(type), COMPLETE_TYPE_P(type));
        if (added || POINTER_TYPE_P(type) || known->second != COMPLETE_TYPE_P(type)) {
            known->second = COMPLETE_TYPE_P(type);
            pending_.push_back(type);
        }
        return TYPE_UID(type);
    }

    void describe_type(tree type)
    {
        out_.item(0, "type")
            .number("id", TYPE_UID(type))
            .text("name", spelling(TYPE_NAME(type)))
            .text("tag", spelling(TYPE_NAME(TYPE_MAIN_VARIANT(type))))
            .number("size", COMPLETE_TYPE_P(type) ? int_size_in_bytes(type) : -1)
            .number("alignment", TYPE_ALIGN_UNIT(type))
            .flag("const", TYPE_READONLY(type));
        switch (TREE_CODE(type)) {
        case VOID_TYPE:
            out_.text("family", "void");
            break;
        case BOOLEAN_TYPE:
        case INTEGER_TYPE:
        case ENUMERAL_TYPE:
            describe_integer(type);
            break;
        case REAL_TYPE:
            out_.text("family", "float").number("bits", TYPE_PRECISION(type));
            break;
        case POINTER_TYPE:
            out_.text("family", "pointer").number("target", reference(TREE_TYPE(type)));
            break;
        case ARRAY_TYPE:
            out_.text("family", "array").number("element", reference(TREE_TYPE(type)));
            break;
        case RECORD_TYPE:
        case UNION_TYPE:
            describe_aggregate(type);
            break;
        case FUNCTION_TYPE:
            describe_prototype(type);
            break;
        default:
            out_.text("family", "other");
        }
    }

    void describe_integer(tree type)
    {
        out_.text("family", "integer")
            .number("bits", TYPE_PRECISION(type))
            .flag("signed", !TYPE_UNSIGNED(type))
            .flag("character", TYPE_MAIN_VARIANT(type) == char_type_node);
        if (TREE_CODE(type) != ENUMERAL_TYPE) {
            return;
        }
        for (tree entry = TYPE_VALUES(TYPE_MAIN_VARIANT(type)); entry; entry = TREE_CHAIN(entry)) {
            tree value = TREE_VALUE(entry);
            out_.item(1, "enumerator")
                .text("name", spelling(TREE_PURPOSE(entry)))
                .number("value", TREE_INT_CST_LOW(DECL_P(value) ? DECL_INITIAL(value) : value));
        }
    }

    void describe_aggregate(tree type)
    {
        out_.text("family", TREE_CODE(type) == UNION_TYPE ? "union" : "struct");
        if (int_size_in_bytes(type) < 0) {
            return;
        }
        if (tree stub = TYPE_STUB_DECL(TYPE_MAIN_VARIANT(type))) {
            expanded_location place = expand_location(DECL_SOURCE_LOCATION(stub));
            out_.text("file", place.file ? place.file : "")
                .number("line", place.line)
                .flag("system", place.sysp);
        }
        for (tree field = TYPE_FIELDS(type); field; field = DECL_CHAIN(field)) {
            tree declared = DECL_BIT_FIELD_TYPE(field);
            if (declared && !DECL_NAME(field)) {
                continue;
            }
            out_.item(1, "field")
                .text("name", spelling(field))
                .number("type", reference(declared ? declared : TREE_TYPE(field)))
                .number("bit", int_bit_position(field));
            if (declared) {
                out_.number("width", tree_to_shwi(DECL_SIZE(field)));
            }
        }
    }

    void describe_prototype(tree type)
    {
        out_.text("family", "function")
            .number("result", reference(TREE_TYPE(type)))
            .flag("variadic", stdarg_p(type) || !prototype_p(type));
        for (tree entry = TYPE_ARG_TYPES(type); entry && !VOID_TYPE_P(TREE_VALUE(entry));
             entry = TREE_CHAIN(entry)) {
            out_.item(1, "parameter").number("type", reference(TREE_VALUE(entry)));
        }
    }

    Description &out_;
    std::map<unsigned, bool> described_;
    std::vector<tree> pending_;
};

void on_definition(void *event_data, void *user_data)
{
    tree function = static_cast<tree>(event_data);
    if (TREE_PUBLIC(function)
            ? !DECL_EXTERNAL(function)
            : !decl_function_context(function) && is_in_own_header(DECL_SOURCE_LOCATION(function))) {
        static_cast<CSignatures *>(user_data)->describe_function(function);
    }
}

void on_declaration(void *event_data, void *user_data)
{
    tree declared = static_cast<tree>(event_data);
    if (TREE_CODE(declared) == FUNCTION_DECL && TREE_PUBLIC(declared)) {
        static_cast<CSignatures *>(user_data)->describe_declaration(declared);
    } else if (TREE_CODE(declared) == TYPE_DECL && !current_function_decl) {
        static_cast<CSignatures *>(user_data)->describe_named_type(TREE_TYPE(declared));
    }
}

void on_type(void *event_data, void *user_data)
{
    tree type = static_cast<tree>(event_data);
    if (type && RECORD_OR_UNION_TYPE_P(type) && COMPLETE_TYPE_P(type) && !current_function_decl) {
        static_cast<CSignatures *>(user_data)->describe_named_type(type);
    }
}

} // namespace

void watch_c_definitions(const char *plugin_name, Description &out)
{
    CSignatures *signatures = new CSignatures(out);
    register_callback(plugin_name, PLUGIN_PRE_GENERICIZE, on_definition, signatures);
    register_callback(plugin_name, PLUGIN_FINISH_DECL, on_declaration, signatures);
    register_callback(plugin_name, PLUGIN_FINISH_TYPE, on_type, signatures);
}

} // namespace cordon
