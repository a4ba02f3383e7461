#include "constant_overflow.h"

#include "c_parser.h"
#include "wrapping.h"

// The argument of the calls.
enum ConstantFault { SIGNED_OVERFLOW, INVALID_SHIFT };

static const char *const CERTAIN_OVERFLOW = "__cordon_constant_overflow";
static const char *const CONDITIONAL_OVERFLOW = "__cordon_conditional_overflow";

// For each list of statements, what its last statement was when a condition was parsed.
static std::map<tree, const tree_statement_list_node *> tails_at_conditions;

void note_condition() { tails_at_conditions[cur_stmt_list] = STATEMENT_LIST_TAIL(cur_stmt_list); }

static void add_overflow(ConstantFault fault) {
    auto known = tails_at_conditions.find(cur_stmt_list);
    bool is_conditional =
        known != tails_at_conditions.end() && known->second == STATEMENT_LIST_TAIL(cur_stmt_list);
    tree signature = build_function_type_list(void_type_node, integer_type_node, NULL_TREE);
    const char *name = is_conditional ? CONDITIONAL_OVERFLOW : CERTAIN_OVERFLOW;
    add_stmt(build_call_expr_loc(input_location, build_fn_decl(name, signature), 1,
                                 build_int_cst(integer_type_node, fault)));
}

static bool may_overflow(tree type) {
    return !TYPE_UNSIGNED(type) && !is_built_to_wrap(current_function_decl);
}

static void test_shift(tree_code code, tree value, tree count) {
    tree type = TREE_TYPE(value);
    bool shifts_signed = code == LSHIFT_EXPR && may_overflow(type);
    if (tree_int_cst_sgn(count) < 0 || compare_tree_int(count, TYPE_PRECISION(type)) >= 0
        || (shifts_signed && tree_int_cst_sgn(value) < 0)) {
        add_overflow(INVALID_SHIFT);
    } else if (shifts_signed && compare_tree_int(count, wi::clz(wi::to_wide(value))) >= 0) {
        add_overflow(SIGNED_OVERFLOW);
    }
}

static bool overflows(tree_code code, const wide_int &left, const wide_int &right) {
    wi::overflow_type overflow = wi::OVF_NONE;
    switch (code) {
    case PLUS_EXPR:
        wi::add(left, right, SIGNED, &overflow);
        break;
    case MINUS_EXPR:
        wi::sub(left, right, SIGNED, &overflow);
        break;
    case MULT_EXPR:
        wi::mul(left, right, SIGNED, &overflow);
        break;
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR:
        return wi::only_sign_bit_p(left) && right == -1;
    default:
        break;
    }
    return overflow != wi::OVF_NONE;
}

void test_constants(tree_code code, tree left, tree right) {
    if (TREE_CODE(left) != INTEGER_CST || TREE_CODE(right) != INTEGER_CST) {
        return;
    }
    if (code == LSHIFT_EXPR || code == RSHIFT_EXPR) {
        test_shift(code, left, right);
        return;
    }
    tree type = common_type(TREE_TYPE(left), TREE_TYPE(right));
    unsigned bits = TYPE_PRECISION(type);
    if (may_overflow(type) && overflows(code, wi::to_wide(left, bits), wi::to_wide(right, bits))) {
        add_overflow(SIGNED_OVERFLOW);
    }
}

static bool is_overflow_call(tree statement) {
    tree callee = TREE_CODE(statement) == CALL_EXPR ? get_callee_fndecl(statement) : NULL_TREE;
    return callee
           && (id_equal(DECL_NAME(callee), CERTAIN_OVERFLOW)
               || id_equal(DECL_NAME(callee), CONDITIONAL_OVERFLOW));
}

// Empties the calls that directly precede a place, which is null for the end of the list.
static void drop_overflows_before(tree statements, tree_statement_list_node *place) {
    for (auto *node = place ? place->prev : STATEMENT_LIST_TAIL(statements);
         node && is_overflow_call(node->stmt); node = node->prev) {
        node->stmt = build_empty_stmt(UNKNOWN_LOCATION);
    }
}

void drop_overflows_of_labels(tree statements) {
    for (auto *node = STATEMENT_LIST_HEAD(statements); node; node = node->next) {
        if (TREE_CODE(node->stmt) == CASE_LABEL_EXPR) {
            drop_overflows_before(statements, node);
        }
    }
    tails_at_conditions.clear();
}

void drop_overflows_of_enumeration(tree type) {
    // The parser also tells of each later mention of the type.
    static std::set<unsigned> defined;
    if (TREE_CODE(type) == ENUMERAL_TYPE && defined.insert(TYPE_UID(type)).second
        && current_function_decl && building_stmt_list_p()) {
        drop_overflows_before(cur_stmt_list, nullptr);
    }
}
