#include "faults.h"

#include "barriers.h"
#include "captures.h"
#include "constant_overflow.h"
#include "refolding.h"
#include "temporaries.h"

static tree find_fallible(tree *node, int *, void *) {
    switch (TREE_CODE(*node)) {
    case INDIRECT_REF:
    case MEM_REF:
    case ARRAY_REF:
    case CALL_EXPR:
        return *node;
    default:
        return is_fallible_operation(*node) ? *node : NULL_TREE;
    }
}

// Has a value computed although nobody uses it, as in `*p;`.
static void keep_discarded(tree *statement) {
    tree value = *statement;
    while (value && CONVERT_EXPR_P(value) && VOID_TYPE_P(TREE_TYPE(value))) {
        value = TREE_OPERAND(value, 0);
    }
    if (!value || !EXPR_P(value) || !TREE_TYPE(value)) {
        return;
    }
    tree type = TREE_TYPE(value);
    tree_code code = TREE_CODE(value);
    bool is_evaluated = TREE_CODE_CLASS(code) == tcc_statement || code == MODIFY_EXPR
                        || code == TARGET_EXPR || (code == CALL_EXPR && TREE_SIDE_EFFECTS(value))
                        || code == PREINCREMENT_EXPR || code == POSTINCREMENT_EXPR
                        || code == PREDECREMENT_EXPR || code == POSTDECREMENT_EXPR;
    if (code == COMPOUND_EXPR) {
        keep_discarded(&TREE_OPERAND(value, 1));
        TREE_SIDE_EFFECTS(value) = TREE_SIDE_EFFECTS(*statement) = 1;
    } else if (!is_evaluated && int_size_in_bytes(type) > 0 && TREE_CODE(type) != ARRAY_TYPE
               && walk_tree_without_duplicates(&value, find_fallible, nullptr)) {
        *statement = opaque(value);
    }
}

static tree without_offsets(tree pointer) {
    while (CONVERT_EXPR_P(pointer) || TREE_CODE(pointer) == NON_LVALUE_EXPR
           || TREE_CODE(pointer) == POINTER_PLUS_EXPR || TREE_CODE(pointer) == PLUS_EXPR
           || TREE_CODE(pointer) == MINUS_EXPR) {
        pointer = TREE_OPERAND(pointer, 0);
    }
    return pointer;
}

// The parser turns `return &local` into `return (&local, 0)`, with no location on the comma.
static void restore_returned_address(tree assignment) {
    if (TREE_CODE(TREE_OPERAND(assignment, 0)) != RESULT_DECL) {
        return;
    }
    tree *value = &TREE_OPERAND(assignment, 1);
    if (TREE_CODE(*value) == COMPOUND_EXPR && !EXPR_HAS_LOCATION(*value)
        && integer_zerop(TREE_OPERAND(*value, 1))
        && TREE_CODE(without_offsets(TREE_OPERAND(*value, 0))) == ADDR_EXPR) {
        *value = TREE_OPERAND(*value, 0);
    }
}

// `s.array + 4` would become `&s + offset`, and a read beyond a constant would become zero.
static void hide_base(tree sum) {
    tree base = without_offsets(sum);
    if (TREE_CODE(base) == ADDR_EXPR) {
        tree object = TREE_OPERAND(base, 0);
        if (handled_component_p(object) || TREE_READONLY(object) || CONSTANT_CLASS_P(object)) {
            TREE_OPERAND(sum, 0) = opaque(TREE_OPERAND(sum, 0));
            TREE_CONSTANT(sum) = 0;
        }
    }
}

static bool has_at_most_one(tree element) {
    tree whole = TYPE_SIZE(TREE_TYPE(TREE_OPERAND(element, 0)));
    tree part = TYPE_SIZE(TREE_TYPE(element));
    return whole && part && TREE_CODE(whole) == INTEGER_CST && TREE_CODE(part) == INTEGER_CST
           && tree_int_cst_le(whole, part);
}

void hide_uniform_constant(tree element) {
    tree *base = &TREE_OPERAND(element, 0);
    while (handled_component_p(*base)) {
        base = &TREE_OPERAND(*base, 0);
    }
    bool is_variable = VAR_P(*base) && TREE_READONLY(*base) && is_global_var(*base);
    bool is_zero = is_variable && TREE_STATIC(*base) && !DECL_INITIAL(*base);
    bool is_single = (is_variable || TREE_CODE(*base) == STRING_CST) && has_at_most_one(element)
                     && TREE_CODE(TREE_OPERAND(element, 1)) != INTEGER_CST;
    if (is_zero || is_single) {
        TREE_ADDRESSABLE(*base) |= is_variable;
        *base = build1(INDIRECT_REF, TREE_TYPE(*base), opaque(build_fold_addr_expr(*base)));
    }
}

// `__builtin_memcpy(&number, s.array, 8)` would become a load from `&s + offset`.
static void hide_member_arguments(tree call) {
    tree callee = get_callee_fndecl(call);
    if (!callee || !fndecl_built_in_p(callee)
        || !lookup_attribute("nonnull", TYPE_ATTRIBUTES(TREE_TYPE(callee)))) {
        return;
    }
    for (int i = 0; i < call_expr_nargs(call); i++) {
        tree base = without_offsets(CALL_EXPR_ARG(call, i));
        if (TREE_CODE(base) == ADDR_EXPR && handled_component_p(TREE_OPERAND(base, 0))) {
            CALL_EXPR_ARG(call, i) = opaque(CALL_EXPR_ARG(call, i));
        }
    }
}

static bool has_constant_index_out_of_range(tree element) {
    tree index = TREE_OPERAND(element, 1);
    tree domain = TYPE_DOMAIN(TREE_TYPE(TREE_OPERAND(element, 0)));
    tree last = domain ? TYPE_MAX_VALUE(domain) : NULL_TREE;
    return TREE_CODE(index) == INTEGER_CST && last && TREE_CODE(last) == INTEGER_CST
           && (tree_int_cst_sgn(index) < 0 || tree_int_cst_lt(last, index));
}

// No argument is passed as a float, a char or a short, so GCC makes a va_arg of those a trap. That
// would look like a trap of the program's own, which is no fault.
static void report_promoted_argument(tree *argument) {
    tree type = TREE_TYPE(*argument);
    if (!compiling_ada() && lang_hooks.types.type_promotes_to(type) != type) {
        tree report = build_fn_decl("__cordon_take_promoted_argument",
                                    build_function_type_list(void_type_node, NULL_TREE));
        location_t place = expansion_point_location(EXPR_LOCATION(*argument));
        *argument = build2_loc(place, COMPOUND_EXPR, type, build_call_expr_loc(place, report, 0),
                               build_zero_cst(type));
    }
}

static tree preserve(tree *, int *, void *);

static void walk(tree *node, void *visited) {
    walk_tree(node, preserve, visited, static_cast<hash_set<tree> *>(visited));
}

static void keep_part(tree statement, tree *part) {
    keep_discarded(part);
    TREE_SIDE_EFFECTS(statement) = 1;
}

static tree preserve(tree *place, int *walk_subtrees, void *visited) {
    tree node = *place;
    switch (TREE_CODE(node)) {
    case STATEMENT_LIST:
        drop_overflows_of_labels(node);
        for (tree_stmt_iterator i = tsi_start(node); !tsi_end_p(i); tsi_next(&i)) {
            keep_part(node, tsi_stmt_ptr(i));
        }
        break;
    case BIND_EXPR:
        // The initial values of static variables must stay constant, so they are not walked.
        for (tree local = BIND_EXPR_VARS(node); local; local = DECL_CHAIN(local)) {
            if (TREE_CODE(local) == FUNCTION_DECL && DECL_SAVED_TREE(local)
                && !TREE_PUBLIC(local)) {
                preserve_faults(local);
            } else if (VAR_P(local) && !is_global_var(local)) {
                walk(&DECL_INITIAL(local), visited);
            }
        }
        keep_part(node, &BIND_EXPR_BODY(node));
        walk(&BIND_EXPR_BODY(node), visited);
        *walk_subtrees = 0;
        break;
    case COND_EXPR:
        if (VOID_TYPE_P(TREE_TYPE(node))) {
            keep_part(node, &COND_EXPR_THEN(node));
            keep_part(node, &COND_EXPR_ELSE(node));
            if (!TREE_SIDE_EFFECTS(COND_EXPR_THEN(node))
                && !(COND_EXPR_ELSE(node) && TREE_SIDE_EFFECTS(COND_EXPR_ELSE(node)))) {
                keep_discarded(&COND_EXPR_COND(node));
            }
        }
        break;
    case COMPOUND_EXPR:
        keep_discarded(&TREE_OPERAND(node, 0));
        break;
    case FOR_STMT:
        keep_part(node, &FOR_EXPR(node));
        keep_part(node, &FOR_BODY(node));
        break;
    case WHILE_STMT:
        keep_part(node, &WHILE_BODY(node));
        break;
    case DO_STMT:
        keep_part(node, &DO_BODY(node));
        break;
    case MODIFY_EXPR:
        restore_returned_address(node);
        break;
    case CALL_EXPR:
        hide_member_arguments(node);
        break;
    case POINTER_PLUS_EXPR:
        if (TREE_CODE(TREE_OPERAND(node, 1)) == INTEGER_CST) {
            hide_base(node);
        }
        break;
    case VA_ARG_EXPR:
        report_promoted_argument(place);
        break;
    case CONSTRUCTOR:
        *walk_subtrees = !TREE_CONSTANT(node);
        break;
    case ARRAY_REF:
        if (has_constant_index_out_of_range(node)) {
            TREE_OPERAND(node, 1) = opaque(TREE_OPERAND(node, 1));
        }
        hide_uniform_constant(node);
        break;
    case ADDR_EXPR:
        // A constant address holds nothing to preserve, and GCC checks that it stays constant.
        *walk_subtrees = !TREE_CONSTANT(node);
        break;
    default:
        break;
    }
    return NULL_TREE;
}

void forget_purity(tree declaration) {
    if (TREE_CODE(declaration) == FUNCTION_DECL) {
        DECL_PURE_P(declaration) = 0;
        TREE_READONLY(declaration) = 0;
    }
}

void preserve_faults(tree function) {
    forget_purity(function);
    // At -O0 GCC keeps the body of a C99 inline definition only if it must be inlined.
    if (DECL_EXTERNAL(function) && DECL_DECLARED_INLINE_P(function)) {
        DECL_ATTRIBUTES(function) =
            tree_cons(get_identifier("always_inline"), NULL_TREE, DECL_ATTRIBUTES(function));
    }
    refold(&DECL_SAVED_TREE(function));
    capture_by_address(function);
    hash_set<tree> visited;
    keep_discarded(&DECL_SAVED_TREE(function));
    walk(&DECL_SAVED_TREE(function), &visited);
    scope_temporaries(function);
}
