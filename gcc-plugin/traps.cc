#include "traps.h"

// Inserts an assignment to a new temporary before a statement, and gives the temporary.
static tree computed_before(gimple_stmt_iterator *at, tree type, tree_code code, tree operand) {
    tree result = create_tmp_reg(type);
    gimple *assignment = gimple_build_assign(result, build1(code, type, operand));
    gimple_set_location(assignment, gimple_location(gsi_stmt(*at)));
    gsi_insert_before(at, assignment, GSI_SAME_STMT);
    return result;
}

static void call_before(gimple_stmt_iterator *at, gcall *call) {
    gimple_set_location(call, gimple_location(gsi_stmt(*at)));
    gimple_call_set_nothrow(call, true);
    gsi_insert_before(at, call, GSI_SAME_STMT);
}

static void test_before(gimple_stmt_iterator *at, internal_fn operation, tree left, tree right) {
    tree type = TREE_TYPE(gimple_assign_lhs(gsi_stmt(*at)));
    tree pair = create_tmp_reg(build_complex_type(type));
    gcall *exact = gimple_build_call_internal(operation, 2, left, right);
    gimple_call_set_lhs(exact, pair);
    call_before(at, exact);
    tree overflowed = computed_before(at, type, IMAGPART_EXPR, pair);
    tree signature = build_function_type_list(void_type_node, integer_type_node, NULL_TREE);
    call_before(at, gimple_build_call(build_fn_decl("__cordon_trap_overflow", signature), 1,
                                      computed_before(at, integer_type_node, NOP_EXPR, overflowed)));
}

static void test_overflow(gimple_stmt_iterator *at) {
    auto *assignment = dyn_cast<gassign *>(gsi_stmt(*at));
    tree type = assignment ? TREE_TYPE(gimple_assign_lhs(assignment)) : void_type_node;
    if (!INTEGRAL_TYPE_P(type) || !TYPE_OVERFLOW_TRAPS(type)) {
        return;
    }
    tree first = gimple_assign_rhs1(assignment);
    switch (gimple_assign_rhs_code(assignment)) {
    case PLUS_EXPR:
        test_before(at, IFN_ADD_OVERFLOW, first, gimple_assign_rhs2(assignment));
        break;
    case MINUS_EXPR:
        test_before(at, IFN_SUB_OVERFLOW, first, gimple_assign_rhs2(assignment));
        break;
    case MULT_EXPR:
        test_before(at, IFN_MUL_OVERFLOW, first, gimple_assign_rhs2(assignment));
        break;
    case NEGATE_EXPR:
    case ABS_EXPR:
        test_before(at, IFN_SUB_OVERFLOW, build_zero_cst(type), first);
        break;
    default:
        break;
    }
}

static const pass_data trap_pass_data = {
    GIMPLE_PASS, "cordon_traps", OPTGROUP_NONE, TV_NONE, PROP_gimple_any, 0, 0, 0, 0};

struct TrapPass : gimple_opt_pass {
    TrapPass() : gimple_opt_pass(trap_pass_data, g) {}

    bool gate(function *) override { return flag_trapv; }

    unsigned execute(function *code) override {
        gimple_seq body = gimple_body(code->decl);
        walk_stmt_info walk = {};
        walk_gimple_seq_mod(
            &body,
            [](gimple_stmt_iterator *at, bool *, walk_stmt_info *) {
                test_overflow(at);
                return NULL_TREE;
            },
            nullptr, &walk);
        gimple_set_body(code->decl, body);
        return 0;
    }
};

opt_pass *make_trap_pass() { return new TrapPass; }
