#include "symbols.h"
#include "trees.h"

// (constant type low-bits high-bits)
static Item bit_pattern(Lines &lines, tree constant) {
    tree type = TREE_TYPE(constant);
    unsigned long long words[2] = {0, 0};
    if (TREE_CODE(constant) == INTEGER_CST) {
        words[0] = wi::to_widest(constant).elt(0);
        words[1] = wi::to_widest(constant).elt(1);
    } else {
        unsigned char *bytes = reinterpret_cast<unsigned char *>(words);
        int size = native_encode_expr(constant, bytes, sizeof words);
        if (BYTES_BIG_ENDIAN) {
            std::reverse(bytes, bytes + size);
        }
    }
    return List("constant") << export_type(lines, type) << number(words[0]) << number(words[1]);
}

// (local type name uid location size alignment role). A name is empty unless the source gave it.
static Item local(Lines &lines, tree variable) {
    return lines.describe(variable, [&lines, variable] {
        List list = List("local") << export_type(lines, TREE_TYPE(variable));
        if (TREE_CODE(variable) == SSA_NAME) {
            return list << text("") << number(-1) << NOTHING << number(-1) << number(1)
                        << text("variable");
        }
        bool is_result = TREE_CODE(variable) == RESULT_DECL;
        const char *role = !is_result                    ? "variable"
                           : DECL_BY_REFERENCE(variable) ? "result-address"
                                                         : "result";
        return list << text(DECL_ARTIFICIAL(variable) || is_result ? "" : name_of(variable))
                    << number(DECL_UID(variable)) << lines.location(DECL_SOURCE_LOCATION(variable))
                    << constant_or_unknown(DECL_SIZE_UNIT(variable))
                    << number(DECL_ALIGN_UNIT(variable)) << text(role);
    });
}

// (constructor type index value index value ...), where an index may be missing.
static Item constructor(Lines &lines, tree value) {
    List list = List("constructor") << export_type(lines, TREE_TYPE(value));
    unsigned i;
    tree index, element;
    FOR_EACH_CONSTRUCTOR_ELT(CONSTRUCTOR_ELTS(value), i, index, element) {
        list << export_expression(lines, index) << export_expression(lines, element);
    }
    return list;
}

Item export_operation(Lines &lines, tree_code code, tree type, const std::vector<tree> &operands) {
    List list = List(get_tree_code_name(code)) << export_type(lines, type ? type : void_type_node);
    for (tree operand : operands) {
        list << export_expression(lines, operand);
    }
    return list;
}

// Whether the bound is plain arithmetic on constants and on the discriminants of its record.
static bool needs_only_discriminants(tree bound) {
    tree_code code = TREE_CODE(bound);
    if (code == COMPONENT_REF) {
        return TREE_CODE(TREE_OPERAND(bound, 0)) == PLACEHOLDER_EXPR;
    }
    bool is_plain = CONVERT_EXPR_P(bound) || COMPARISON_CLASS_P(bound) || code == NON_LVALUE_EXPR
                    || code == PLUS_EXPR || code == MINUS_EXPR || code == MAX_EXPR
                    || code == COND_EXPR;
    for (int i = 0; is_plain && i < TREE_OPERAND_LENGTH(bound); i++) {
        is_plain = needs_only_discriminants(TREE_OPERAND(bound, i));
    }
    return is_plain || code == INTEGER_CST;
}

// Whether the array is a component of an Ada record whose last index depends on a discriminant.
static bool ends_at_discriminant(tree array) {
    tree domain = TREE_CODE(array) == COMPONENT_REF ? TYPE_DOMAIN(TREE_TYPE(array)) : NULL_TREE;
    tree last = domain ? TYPE_MAX_VALUE(domain) : NULL_TREE;
    return last && CONTAINS_PLACEHOLDER_P(last) && needs_only_discriminants(last)
           && ISLOWER(name_of(TREE_OPERAND(array, 1))[0]);
}

// The last index of a C array whose length this function has worked out, and else null.
static tree variable_last_index(tree array) {
    tree domain = TYPE_DOMAIN(TREE_TYPE(array));
    tree last = domain && !compiling_ada() ? TYPE_MAX_VALUE(domain) : NULL_TREE;
    return last && VAR_P(last) && !is_global_var(last) && !DECL_NONLOCAL(last) ? last : NULL_TREE;
}

// References carry the offsets and sizes that GCC would take from their types.
static std::vector<tree> operands_of(tree node) {
    switch (TREE_CODE(node)) {
    case COMPONENT_REF: {
        tree offset = component_ref_field_offset(node);
        tree declared = DECL_FIELD_OFFSET(TREE_OPERAND(node, 1));
        bool is_fixed = declared && TREE_CODE(declared) == INTEGER_CST;
        return {TREE_OPERAND(node, 0), TREE_OPERAND(node, 1), is_fixed ? NULL_TREE : offset};
    }
    case ARRAY_REF:
    case ARRAY_RANGE_REF: {
        std::vector<tree> operands = {TREE_OPERAND(node, 0), TREE_OPERAND(node, 1),
                                      array_ref_low_bound(node), array_ref_element_size(node)};
        if (ends_at_discriminant(TREE_OPERAND(node, 0))) {
            operands.push_back(array_ref_up_bound(node));
        } else if (TREE_CODE(TREE_OPERAND(node, 0)) == MEM_REF) {
            if (tree last = variable_last_index(TREE_OPERAND(node, 0))) {
                operands.push_back(last);
            }
        }
        return operands;
    }
    case MEM_REF:
        return {TREE_OPERAND(node, 0), TREE_OPERAND(node, 1),
                size_int(REF_REVERSE_STORAGE_ORDER(node))};
    case BIT_FIELD_REF:
        return {TREE_OPERAND(node, 0), TREE_OPERAND(node, 1), TREE_OPERAND(node, 2),
                size_int(REF_REVERSE_STORAGE_ORDER(node))};
    default:
        std::vector<tree> operands;
        for (int i = 0; EXPR_P(node) && i < TREE_OPERAND_LENGTH(node); i++) {
            operands.push_back(TREE_OPERAND(node, i));
        }
        return operands;
    }
}

Item export_expression(Lines &lines, tree node) {
    if (!node) {
        return NOTHING;
    }
    switch (TREE_CODE(node)) {
    case INTEGER_CST:
    case REAL_CST:
        return bit_pattern(lines, node);
    case COMPLEX_CST:
        return export_operation(lines, COMPLEX_EXPR, TREE_TYPE(node),
                                {TREE_REALPART(node), TREE_IMAGPART(node)});
    case STRING_CST:
        return lines.share(List("string")
                           << export_type(lines, TREE_TYPE(node))
                           << text(TREE_STRING_POINTER(node), TREE_STRING_LENGTH(node)));
    case VECTOR_CST: {
        std::vector<unsigned char> bytes(int_size_in_bytes(TREE_TYPE(node)));
        native_encode_expr(node, bytes.data(), bytes.size());
        return List("string") << export_type(lines, TREE_TYPE(node))
                              << text(reinterpret_cast<char *>(bytes.data()), bytes.size());
    }
    case CONSTRUCTOR:
        return constructor(lines, node);
    case CONST_DECL:
        return lines.describe(node, [&lines, node] {
            return List("literal") << export_type(lines, TREE_TYPE(node))
                                   << export_expression(lines, DECL_INITIAL(node));
        });
    case COMPOUND_LITERAL_EXPR:
        return export_expression(lines, COMPOUND_LITERAL_EXPR_DECL(node));
    case FIELD_DECL:
        return export_field(lines, node);
    case LABEL_DECL:
        return List("label") << export_type(lines, void_type_node) << number(DECL_UID(node));
    case FUNCTION_DECL:
        return export_symbol(lines, node);
    case VAR_DECL:
        return is_global_var(node) ? export_symbol(lines, node) : local(lines, node);
    case PARM_DECL:
    case RESULT_DECL:
        return local(lines, node);
    case SSA_NAME:
        return local(lines, SSA_NAME_IS_DEFAULT_DEF(node) && SSA_NAME_VAR(node) ? SSA_NAME_VAR(node)
                                                                                : node);
    default:
        return export_operation(lines, TREE_CODE(node), TREE_TYPE(node), operands_of(node));
    }
}
