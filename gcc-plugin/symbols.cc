#include "symbols.h"

#include "ada_volatility.h"
#include "library_builtins.h"
#include "statements.h"
#include "trees.h"
#include "wrapping.h"

static function *code_of(tree declaration) {
    function *code = DECL_STRUCT_FUNCTION(declaration);
    return code && code->cfg ? code : nullptr;
}

static bool is_indirect_function(tree declaration) {
    return lookup_attribute("ifunc", DECL_ATTRIBUTES(declaration)) != NULL_TREE;
}

// GCC takes an indirect function for an alias of its resolver. A chain of aliases ends at one.
static tree alias_target(tree declaration) {
    symtab_node *node = symtab_node::get(declaration);
    while (node && node->alias && node->analyzed
           && (node->decl == declaration || !is_indirect_function(node->decl))) {
        node = node->get_alias_target();
    }
    return node && node->decl != declaration ? node->decl : NULL_TREE;
}

static const char *section_of(tree declaration) {
    symtab_node *node = symtab_node::get(declaration);
    return node && node->get_section() ? node->get_section() : "";
}

static tree initial_value(tree variable) {
    return DECL_INITIAL(variable) == error_mark_node ? NULL_TREE : DECL_INITIAL(variable);
}

static bool is_defined(tree declaration) {
    return alias_target(declaration)
           || (VAR_P(declaration) ? !DECL_EXTERNAL(declaration) : code_of(declaration) != nullptr);
}

static const char *linkage_of(tree declaration) {
    if (!is_defined(declaration)) {
        return DECL_WEAK(declaration) ? "optional" : "undefined";
    }
    if (!TREE_PUBLIC(declaration)) {
        return "local";
    }
    if (DECL_EXTERNAL(declaration) && !alias_target(declaration)) {
        return "inline";
    }
    if (DECL_WEAK(declaration) || DECL_COMDAT(declaration)) {
        return "weak";
    }
    return VAR_P(declaration) && DECL_COMMON(declaration) && !initial_value(declaration) ? "common"
                                                                                         : "strong";
}

static Item definition_of(Lines &lines, tree declaration) {
    if (tree target = alias_target(declaration)) {
        return List(is_indirect_function(declaration) ? "resolver" : "alias")
               << export_symbol(lines, target);
    }
    if (VAR_P(declaration)) {
        // On a line of its own, the value is parsed only if the variable is used.
        Item value = export_expression(lines, initial_value(declaration));
        return value[0] == '(' ? lines.share(value) : value;
    }
    function *code = code_of(declaration);
    return code ? lines.describe(code, [&lines, code] { return export_body(lines, code); })
                : NOTHING;
}

static bool is_interrupt(tree function) {
    for (const char *name : {"interrupt", "isr"}) {
        if (lookup_attribute(name, DECL_ATTRIBUTES(function))
            || lookup_attribute(name, TYPE_ATTRIBUTES(TREE_TYPE(function)))) {
            return true;
        }
    }
    return false;
}

static Item describe_symbol(Lines &lines, tree declaration) {
    const char *link_name = IDENTIFIER_POINTER(DECL_ASSEMBLER_NAME(declaration));
    bool is_variable = VAR_P(declaration);
    List list = List(is_variable ? "variable" : "function")
                << export_type(lines, TREE_TYPE(declaration))
                << text(is_variable && DECL_ARTIFICIAL(declaration) ? "" : name_of(declaration))
                << text(link_name + (link_name[0] == '*')) << text(linkage_of(declaration))
                << lines.location(DECL_SOURCE_LOCATION(declaration))
                << definition_of(lines, declaration);
    if (is_variable) {
        // ... size alignment read-only section thread-local async-writers
        return list << constant_or_unknown(DECL_SIZE_UNIT(declaration))
                    << number(DECL_ALIGN_UNIT(declaration)) << number(TREE_READONLY(declaration))
                    << text(section_of(declaration)) << number(DECL_THREAD_LOCAL_P(declaration))
                    << number(has_async_writers(declaration));
    }
    // ... parameter-count no-return constructor-priority destructor-priority written wraps
    // takes-builtin-type is-interrupt
    return list << number(list_length(DECL_ARGUMENTS(declaration)))
                << number(TREE_THIS_VOLATILE(declaration))
                << number(DECL_STATIC_CONSTRUCTOR(declaration)
                              ? decl_init_priority_lookup(declaration)
                              : -1)
                << number(DECL_STATIC_DESTRUCTOR(declaration)
                              ? decl_fini_priority_lookup(declaration)
                              : -1)
                << number(!DECL_ARTIFICIAL(declaration)) << number(is_built_to_wrap(declaration))
                << number(takes_builtin_type(declaration)) << number(is_interrupt(declaration));
}

Item export_symbol(Lines &lines, tree declaration) {
    return lines.describe(declaration,
                          [&lines, declaration] { return describe_symbol(lines, declaration); });
}

static bool makes_trampolines() {
    cgraph_node *builtin = cgraph_node::get(builtin_decl_explicit(BUILT_IN_INIT_TRAMPOLINE));
    return builtin && builtin->callers;
}

// Whether the loader would run something that is no function of a list: code in .init or .fini, or
// what top-level assembly puts there or into such a list.
static bool has_start_up_assembly() {
    for (asm_node *node = symtab->first_asm_symbol(); node; node = node->next) {
        for (const char *section : {".init", ".preinit", ".fini", ".ctors", ".dtors"}) {
            if (strstr(TREE_STRING_POINTER(node->asm_str), section)) {
                return true;
            }
        }
    }
    symtab_node *node;
    FOR_EACH_SYMBOL(node) {
        std::string section = section_of(node->decl);
        if (is_defined(node->decl) && (section == ".init" || section == ".fini")) {
            return true;
        }
    }
    return false;
}

Item export_unit(Lines &lines) {
    // GCC would write most of Ada's interface thunks directly in assembly.
    cgraph_node *code;
    FOR_EACH_DEFINED_FUNCTION(code) {
        if (code->thunk) {
            expand_thunk(code, false, true);
        }
    }
    std::vector<symtab_node *> defined;
    symtab_node *node;
    FOR_EACH_SYMBOL(node) {
        if (is_defined(node->decl)) {
            defined.push_back(node);
        }
    }
    std::sort(defined.begin(), defined.end(), [](auto *a, auto *b) { return a->order < b->order; });
    List list = List("unit") << number(makes_trampolines()) << number(has_start_up_assembly());
    for (symtab_node *symbol : defined) {
        list << export_symbol(lines, symbol->decl);
    }
    return list;
}
