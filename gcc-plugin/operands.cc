#include "operands.h"

#include "barriers.h"
#include "c_parser.h"
#include "constant_overflow.h"

// The target's own answers.
static gcc_target target_hooks;

// The static variable whose initial value is being parsed.
static tree static_variable;
// Whether the plugin itself has called the front end.
static bool is_within_hook;
static bool negates_next_operand;
// The last two operands. The parser promotes both just before it asks about their operator.
static tree earlier_operand, later_operand;

// Whether the parser is in an expression that is evaluated when its function runs.
static bool parses_run_time_code() {
    return current_function_decl && building_stmt_list_p() && !c_inhibit_evaluation_warnings
           && !static_variable && !is_within_hook;
}

// The value behind a barrier, unless it is a constant or a plain address.
static tree protect(tree value) {
    if (error_operand_p(value) || is_barrier(value) || TREE_CODE(value) == EXCESS_PRECISION_EXPR
        || TREE_CODE(value) == ADDR_EXPR || (DECL_P(value) && POINTER_TYPE_P(TREE_TYPE(value)))) {
        return value;
    }
    tree folded = c_fully_fold(value, false, nullptr, false);
    return TREE_CONSTANT(folded) || error_operand_p(folded) ? value : barrier(folded);
}

static tree promote_and_protect(tree value) {
    tree type = TREE_TYPE(value);
    if (TREE_CODE(type) == BOOLEAN_TYPE) {
        // What becomes of a byte other than 0 and 1 depends on how GCC folds the promotion.
        return perform_integral_promotions(protect(value));
    }
    return protect(INTEGRAL_TYPE_P(type) ? perform_integral_promotions(value) : value);
}

static tree constant_or_operand(tree operand) {
    tree folded = is_barrier(operand) ? operand : c_fully_fold(operand, false, nullptr, false);
    STRIP_TYPE_NOPS(folded);
    return folded;
}

static tree on_operand(tree value) {
    tree result = promote_and_protect(value);
    earlier_operand = later_operand;
    later_operand = result;
    if (std::exchange(negates_next_operand, false) && INTEGRAL_TYPE_P(TREE_TYPE(result))) {
        if (is_barrier(result)) {
            set_negated(result, !TYPE_UNSIGNED(TREE_TYPE(result)));
        } else {
            test_constants(MINUS_EXPR, build_zero_cst(TREE_TYPE(result)),
                           constant_or_operand(result));
        }
    }
    return result;
}

// A type that no program can name. The parser goes on to ask for a conversion to it.
static tree operand_marker() { return build_qualified_type(void_type_node, TYPE_QUAL_RESTRICT); }

// An answer would switch off the excess precision that some targets compute floats in.
static bool is_plain_float(const_tree type) {
    is_within_hook = true;
    bool is_plain = SCALAR_FLOAT_TYPE_P(type) && !excess_precision_type(const_cast<tree>(type));
    is_within_hook = false;
    return is_plain;
}

static tree on_promotion(const_tree type) {
    tree promoted = target_hooks.promoted_type(type);
    bool needs_barrier = !promoted && parses_run_time_code()
                         && (INTEGRAL_TYPE_P(type) || POINTER_TYPE_P(type) || is_plain_float(type));
    return needs_barrier ? operand_marker() : promoted;
}

// GCC would compute `(short)(a + b)` in 16 bits.
static bool narrows_computation(tree type, tree value) {
    return INTEGRAL_TYPE_P(type) && TREE_CODE(type) != BOOLEAN_TYPE && COMPLETE_TYPE_P(type)
           && INTEGRAL_TYPE_P(TREE_TYPE(value)) && EXPR_P(value) && !REFERENCE_CLASS_P(value)
           && TYPE_PRECISION(type) < TYPE_PRECISION(TREE_TYPE(value));
}

static tree on_conversion(tree type, tree value) {
    bool is_operand = type == operand_marker();
    tree result = NULL_TREE;
    if (is_operand || (parses_run_time_code() && narrows_computation(type, value))) {
        is_within_hook = true;
        result = is_operand ? on_operand(value) : protect(value);
        is_within_hook = false;
    }
    if (is_operand) {
        return result;
    }
    return is_barrier(result) ? fold_convert_loc(EXPR_LOCATION(value), type, result)
                              : target_hooks.convert_to_type(type, value);
}

static const char *on_unary_operator(int code, const_tree type) {
    negates_next_operand = code == NEGATE_EXPR && parses_run_time_code() && INTEGRAL_TYPE_P(type);
    return target_hooks.invalid_unary_op(code, type);
}

// The barrier in an operand, which for a _Bool lies within the promotion.
static tree barrier_in(tree operand) {
    tree inner = CONVERT_EXPR_P(operand) ? TREE_OPERAND(operand, 0) : operand;
    return is_barrier(inner) ? inner : NULL_TREE;
}

// No barrier keeps `0 / x`, `1 / x`, `x % -1` or `0 << x`, so these are computed a second time,
// with the constant hidden.
static void repeat_if_folded(tree_code code, tree left, tree right) {
    bool is_shift = code == LSHIFT_EXPR || code == RSHIFT_EXPR;
    tree type = is_shift ? TREE_TYPE(left) : common_type(TREE_TYPE(left), TREE_TYPE(right));
    auto operation = [&](tree first, tree second) {
        return build2(code, type, opaque(fold_convert(type, first)),
                      opaque(fold_convert(is_shift ? TREE_TYPE(right) : type, second)));
    };
    bool is_trivial =
        integer_zerop(left) || (is_shift ? integer_all_onesp(left) : integer_onep(left));
    if (barrier_in(right) && is_trivial) {
        compute_aside(barrier_in(right), [&](tree value) { return operation(left, value); });
    } else if (barrier_in(left) && !is_shift && integer_all_onesp(right)) {
        compute_aside(barrier_in(left), [&](tree value) { return operation(value, right); });
    }
}

// GCC cuts the count of a shift to 32 bits. A further shift is invalid whenever that loses any.
static void keep_wide_count(tree count) {
    compute_aside(count, [](tree value) {
        tree type = unsigned_type_for(TREE_TYPE(value));
        tree is_cut = build2(GT_EXPR, integer_type_node, fold_convert(type, value),
                             fold_convert(type, TYPE_MAX_VALUE(unsigned_type_node)));
        return build2(RSHIFT_EXPR, unsigned_type_node, opaque(build_zero_cst(unsigned_type_node)),
                      build1(NEGATE_EXPR, integer_type_node, opaque(is_cut)));
    });
}

static void on_integer_operator(tree_code code, tree left, tree right) {
    bool is_shift = code == LSHIFT_EXPR || code == RSHIFT_EXPR;
    test_constants(code, left, right);
    if (is_shift || code == TRUNC_DIV_EXPR || code == TRUNC_MOD_EXPR) {
        repeat_if_folded(code, left, right);
    }
    if (is_shift && is_barrier(right)
        && TYPE_PRECISION(TREE_TYPE(right)) > TYPE_PRECISION(unsigned_type_node)) {
        keep_wide_count(right);
    }
}

static bool is_integer_of_type(tree operand, const_tree type) {
    return operand && TREE_CODE(type) == INTEGER_TYPE && TREE_TYPE(operand) == type;
}

static const char *on_binary_operator(int code, const_tree left_type, const_tree right_type) {
    tree left = std::exchange(earlier_operand, NULL_TREE);
    tree right = std::exchange(later_operand, NULL_TREE);
    if (parses_run_time_code()) {
        is_within_hook = true;
        bool are_integers =
            is_integer_of_type(left, left_type) && is_integer_of_type(right, right_type);
        if (are_integers) {
            left = constant_or_operand(left);
            right = constant_or_operand(right);
            on_integer_operator(tree_code(code), left, right);
        }
        if (TREE_CODE_CLASS(code) == tcc_comparison
            && !(are_integers && TREE_CONSTANT(left) && TREE_CONSTANT(right))) {
            note_condition();
        }
        is_within_hook = false;
    }
    return target_hooks.invalid_binary_op(code, left_type, right_type);
}

// The parser asks for a declaration's attributes before it reads the initial value.
static void on_attributes(tree node, tree *attributes) {
    if (VAR_P(node) && TREE_STATIC(node) && DECL_INITIAL(node) == error_mark_node
        && current_function_decl && !static_variable) {
        static_variable = node;
    }
    target_hooks.insert_attributes(node, attributes);
}

void finish_declaration(tree declaration) {
    if (declaration == static_variable) {
        static_variable = NULL_TREE;
    }
    // Garbage is collected between declarations.
    earlier_operand = later_operand = NULL_TREE;
}

void protect_operands() {
    target_hooks = targetm;
    targetm.promoted_type = on_promotion;
    targetm.convert_to_type = on_conversion;
    targetm.invalid_unary_op = on_unary_operator;
    targetm.invalid_binary_op = on_binary_operator;
    targetm.insert_attributes = on_attributes;
}
