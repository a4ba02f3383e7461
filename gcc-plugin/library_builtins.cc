#include "library_builtins.h"

// Each condition is the text of GCC's table: "true", "false", or "!" and the flag of a standard.
struct Builtin {
    built_in_function code;
    const char *has_plain_name;
    const char *is_extension;
};

static const Builtin BUILTINS[] = {
#define DEF_BUILTIN(ENUM, NAME, CLASS, TYPE, LIBTYPE, BOTH_P, FALLBACK_P, NONANSI_P, ...) \
    {ENUM, #BOTH_P, #NONANSI_P},
#include "builtins.def"
};

// The plugin serves GNAT too, which lacks the variables of the C compiler.
static bool c_flag(const char *name) { return *static_cast<int *>(dlsym(RTLD_DEFAULT, name)); }

static bool is_enabled(const Builtin &builtin) {
    const char *condition = builtin.is_extension;
    bool is_extension = condition[0] == '!' ? !c_flag(condition + 1) : condition[0] == 't';
    return strcmp(builtin.has_plain_name, "true") == 0 && c_flag("flag_hosted")
           && !(is_extension && flag_no_nonansi_builtin);
}

bool takes_builtin_type(tree function) {
    // This flag is C_DECL_IMPLICIT in the C compiler.
    if (compiling_ada() || !DECL_LANG_FLAG_2(function) || prototype_p(TREE_TYPE(function))) {
        return false;
    }
    std::string name = std::string("__builtin_") + IDENTIFIER_POINTER(DECL_NAME(function));
    return std::any_of(std::begin(BUILTINS), std::end(BUILTINS), [&name](const Builtin &builtin) {
        tree known = builtin_decl_explicit(builtin.code);
        return known && name == IDENTIFIER_POINTER(DECL_NAME(known)) && is_enabled(builtin);
    });
}
