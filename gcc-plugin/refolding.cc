#include "refolding.h"

#include "barriers.h"

bool is_fallible_operation(tree node) {
    if (!EXPR_P(node) || !TREE_TYPE(node) || !INTEGRAL_TYPE_P(TREE_TYPE(node))) {
        return false;
    }
    bool is_signed = !TYPE_UNSIGNED(TREE_TYPE(node));
    switch (TREE_CODE(node)) {
    case PLUS_EXPR:
    case MINUS_EXPR:
    case MULT_EXPR:
    case NEGATE_EXPR:
    case ABS_EXPR:
        return is_signed;
    case TRUNC_DIV_EXPR:
    case TRUNC_MOD_EXPR: {
        tree divisor = TREE_OPERAND(node, 1);
        return TREE_CODE(divisor) != INTEGER_CST || tree_int_cst_sgn(divisor) <= 0;
    }
    case LSHIFT_EXPR:
    case RSHIFT_EXPR: {
        tree count = TREE_OPERAND(node, 1);
        return !tree_fits_uhwi_p(count) || tree_to_uhwi(count) >= TYPE_PRECISION(TREE_TYPE(node))
               || (is_signed && TREE_CODE(node) == LSHIFT_EXPR);
    }
    default:
        return false;
    }
}

// Whether the node only computes a value from those of its operands.
static bool is_operator(tree node) {
    tree_code code = TREE_CODE(node);
    bool computes = UNARY_CLASS_P(node) || BINARY_CLASS_P(node) || truth_value_p(code)
                    || code == COND_EXPR || code == COMPOUND_EXPR;
    return computes && TREE_TYPE(node)
           && (INTEGRAL_TYPE_P(TREE_TYPE(node)) || POINTER_TYPE_P(TREE_TYPE(node))
               || SCALAR_FLOAT_TYPE_P(TREE_TYPE(node)));
}

// The outermost parts of an expression that folding must keep: reads, calls, fallible operations,
// and whatever decides which object a pointer belongs to.
class Essentials {
public:
    explicit Essentials(tree expression) { add(expression); }

    bool include(const Essentials &other) const {
        return std::all_of(other.parts.begin(), other.parts.end(), [this](tree wanted) {
            return parts.count(wanted) || std::any_of(parts.begin(), parts.end(), [&](tree part) {
                       return are_alike(part, wanted);
                   });
        });
    }

private:
    std::unordered_set<tree> parts;

    void add(tree node) {
        if (is_operator(node) && !is_fallible_operation(node)
            && TREE_CODE(node) != POINTER_DIFF_EXPR) {
            for (int i = 0; i < TREE_OPERAND_LENGTH(node); i++) {
                add(TREE_OPERAND(node, i));
            }
        } else if (!CONSTANT_CLASS_P(node)) {
            parts.insert(node);
        }
    }

    // `x < 0 ? -x : x` overflows just where the absolute value does.
    static bool are_alike(tree one, tree other) {
        auto negates = [](tree node) {
            return TREE_CODE(node) == NEGATE_EXPR || TREE_CODE(node) == ABS_EXPR;
        };
        if (negates(one) && negates(other)) {
            return are_alike(TREE_OPERAND(one, 0), TREE_OPERAND(other, 0));
        }
        return one == other
               || (TYPE_MAIN_VARIANT(TREE_TYPE(one)) == TYPE_MAIN_VARIANT(TREE_TYPE(other))
                   && operand_equal_p(one, other, OEP_MATCH_SIDE_EFFECTS));
    }
};

static bool keeps_faults(tree original, tree folded) {
    if (folded == original) {
        return true;
    }
    Essentials before(original), after(folded);
    return before.include(after) && after.include(before);
}

// A barrier counts as a side effect of all that is around it.
static void recompute_side_effects(tree node) {
    if (TREE_CODE(node) == ADDR_EXPR) {
        recompute_tree_invariant_for_addr_expr(node);
        return;
    }
    bool has_any = TREE_THIS_VOLATILE(node);
    for (int i = 0; i < TREE_OPERAND_LENGTH(node); i++) {
        has_any |= TREE_OPERAND(node, i) && TREE_SIDE_EFFECTS(TREE_OPERAND(node, i));
    }
    TREE_SIDE_EFFECTS(node) = has_any;
}

static tree without_barrier(tree node) {
    return is_barrier(node) ? TARGET_EXPR_INITIAL(node) : node;
}

// Behind its barrier, the parser took `a < b` for a number, and made `(a < b) != 0` of it.
static tree fold_operation(tree node) {
    tree first = TREE_OPERAND(node, 0);
    bool tests_truth = (TREE_CODE(node) == NE_EXPR || TREE_CODE(node) == EQ_EXPR)
                       && truth_value_p(TREE_CODE(first)) && integer_zerop(TREE_OPERAND(node, 1))
                       && TREE_TYPE(node) == TREE_TYPE(first);
    if (!tests_truth) {
        return fold(node);
    }
    return TREE_CODE(node) == NE_EXPR ? first : invert_truthvalue_loc(EXPR_LOCATION(node), first);
}

class Refolding {
public:
    void walk(tree *place) { walk_tree(place, visit, this, nullptr); }

private:
    // Subexpressions may be shared.
    std::unordered_map<tree, tree> results;

    static tree visit(tree *place, int *walk_subtrees, void *data) {
        auto *refolding = static_cast<Refolding *>(data);
        if (is_expression(*place)) {
            *place = without_barrier(refolding->result_of(*place));
            *walk_subtrees = 0;
        } else if (TYPE_P(*place) || (EXPR_P(*place) && !refolding->is_new(*place))) {
            *walk_subtrees = 0;
        }
        return NULL_TREE;
    }

    bool is_new(tree node) { return results.emplace(node, node).second; }

    static bool is_expression(tree node) {
        return is_barrier(node) || is_operator(node) || REFERENCE_CLASS_P(node)
               || TREE_CODE(node) == ADDR_EXPR;
    }

    // A barrier at the top stays, for the operator above it to decide on.
    tree result_of(tree node) {
        if (!is_expression(node)) {
            walk(&node);
            return node;
        }
        if (auto known = results.find(node); known != results.end()) {
            return known->second;
        }
        tree result = is_barrier(node)    ? within_barrier(node)
                      : is_operator(node) ? operation(node)
                                          : reference(node);
        return results[node] = result;
    }

    tree within_barrier(tree node) {
        walk(&TARGET_EXPR_INITIAL(node));
        if (is_negated(node)) {
            compute_aside(node,
                          [](tree value) { return build1(NEGATE_EXPR, TREE_TYPE(value), value); });
        }
        return node;
    }

    tree reference(tree node) {
        for (int i = 0; i < TREE_OPERAND_LENGTH(node); i++) {
            walk(&TREE_OPERAND(node, i));
        }
        if (TREE_SIDE_EFFECTS(node)) {
            recompute_side_effects(node);
        }
        return node;
    }

    tree operation(tree node) {
        if (TREE_CODE(node) == NEGATE_EXPR && is_barrier(TREE_OPERAND(node, 0))) {
            set_negated(TREE_OPERAND(node, 0), false);
        }
        if (!TREE_SIDE_EFFECTS(node)) {
            return node;
        }
        tree bare = copy_node(node);
        for (int i = 0; i < TREE_OPERAND_LENGTH(node); i++) {
            TREE_OPERAND(node, i) = result_of(TREE_OPERAND(node, i));
            TREE_OPERAND(bare, i) = without_barrier(TREE_OPERAND(node, i));
        }
        recompute_side_effects(bare);
        tree folded = fold_operation(bare);
        STRIP_TYPE_NOPS(folded);
        if (keeps_faults(bare, folded)) {
            if (CAN_HAVE_LOCATION_P(folded) && !EXPR_HAS_LOCATION(folded)) {
                SET_EXPR_LOCATION(folded, EXPR_LOCATION(node));
            }
            return folded;
        }
        // What is around the operation must not fold it either.
        for (int i = 0; i < TREE_OPERAND_LENGTH(node); i++) {
            tree operand = TREE_OPERAND(bare, i);
            bool stays = CONSTANT_CLASS_P(operand) || VOID_TYPE_P(TREE_TYPE(operand))
                         || truth_value_p(TREE_CODE(operand));
            TREE_OPERAND(node, i) = stays ? operand : opaque(operand);
        }
        return node;
    }
};

void refold(tree *body) { Refolding().walk(body); }
