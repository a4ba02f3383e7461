#include "statements.h"

#include "bounds.h"
#include "pools.h"
#include "scopes.h"
#include "trees.h"

class BodyExport {
public:
    BodyExport(Lines &lines, function *code) : lines(lines), code(code) {}

    Item body() {
        List parameters("parameters");
        for (tree parameter = DECL_ARGUMENTS(code->decl); parameter;
             parameter = DECL_CHAIN(parameter)) {
            tree passed =
                DECL_ARG_TYPE(parameter) ? DECL_ARG_TYPE(parameter) : TREE_TYPE(parameter);
            parameters << (List("parameter") << operand(parameter) << export_type(lines, passed));
        }
        Item header = List("header") << lines.location(code->function_end_locus)
                                     << export_pool_role(code->decl);
        List list = List("body") << header
                                 << operand(code->static_chain_decl) << parameters;
        basic_block each;
        FOR_ALL_BB_FN(each, code) {
            if (each->index != EXIT_BLOCK) {
                list << block(each);
            }
        }
        return list;
    }

private:
    Lines &lines;
    function *code;

    Item operand(tree node) { return export_expression(lines, node); }

    Item target(tree label) { return number(label_to_block(code, label)->index); }

    List start(const char *kind, const gimple *statement) {
        return List(kind) << lines.location(gimple_location(statement));
    }

    Item unsupported(const gimple *statement, const char *construct) {
        return start("unsupported", statement) << text(construct);
    }

    // Exceptions and longjmp have edges too, which the machine finds by itself.
    static edge plain_edge(basic_block from, int flags) {
        edge each;
        edge_iterator i;
        FOR_EACH_EDGE(each, i, from->succs) {
            if ((each->flags & flags) && !(each->flags & (EDGE_EH | EDGE_ABNORMAL))) {
                return each;
            }
        }
        return nullptr;
    }

    // (goto location block)
    Item jump(edge way) {
        if (!way) {
            return List("dead_end") << NOTHING;
        }
        return List("goto") << lines.location(way->goto_locus) << number(way->dest->index);
    }

    Item block(basic_block block) {
        List list = List("block") << number(block->index);
        gimple *last = nullptr;
        if (block->index != ENTRY_BLOCK) {
            for (gimple_stmt_iterator i = gsi_start_bb(block); !gsi_end_p(i); gsi_next(&i)) {
                last = gsi_stmt(i);
                add(list, last);
            }
        }
        if (!last || !(is_ctrl_stmt(last) || gimple_code(last) == GIMPLE_EH_DISPATCH)) {
            list << jump(plain_edge(block, EDGE_FALLTHRU));
        }
        return list;
    }

    void add(List &list, gimple *statement) {
        switch (gimple_code(statement)) {
        case GIMPLE_LABEL:
        case GIMPLE_NOP:
        case GIMPLE_DEBUG:
        case GIMPLE_PREDICT:
            break;
        case GIMPLE_ASSIGN:
            if (!gimple_clobber_p(statement)) {
                if (Item index = export_scaled_index(lines, statement); index != NOTHING) {
                    list << index;
                }
                list << assignment(statement);
            }
            break;
        case GIMPLE_CALL:
            list << call(as_a<gcall *>(statement));
            break;
        case GIMPLE_ASM:
            assembly(list, as_a<gasm *>(statement));
            break;
        case GIMPLE_COND:
            list << branch(statement);
            break;
        case GIMPLE_SWITCH:
            list << choice(as_a<gswitch *>(statement));
            break;
        case GIMPLE_GOTO:
            list << computed_goto(statement);
            break;
        case GIMPLE_RETURN:
            list << (start("return", statement)
                     << operand(gimple_return_retval(as_a<greturn *>(statement))));
            break;
        case GIMPLE_RESX:
            list << (start("resume", statement)
                     << number(gimple_resx_region(as_a<gresx *>(statement)))
                     << landing_pad(statement));
            break;
        case GIMPLE_EH_DISPATCH:
            list << dispatch(as_a<geh_dispatch *>(statement));
            break;
        default:
            list << unsupported(statement, gimple_code_name[gimple_code(statement)]);
        }
    }

    // (access alignment is-volatile), for an operand that lies in memory.
    Item access(tree reference) {
        if (!DECL_P(reference) && !REFERENCE_CLASS_P(reference)) {
            return NOTHING;
        }
        if (DECL_P(reference) && is_gimple_reg(reference)) {
            return NOTHING;
        }
        unsigned alignment = std::max(1u, get_object_alignment(reference) / BITS_PER_UNIT);
        return lines.share(List("access") << number(alignment)
                                          << number(TREE_THIS_VOLATILE(reference)));
    }

    // The place of a volatile read is that of its own expression, where a report finds its name.
    static location_t place_of(gimple *assignment) {
        tree source = gimple_assign_rhs1(assignment);
        bool has_own = gimple_assign_single_p(assignment) && TREE_THIS_VOLATILE(source)
                       && EXPR_HAS_LOCATION(source) && !compiling_ada();
        return has_own ? EXPR_LOCATION(source) : gimple_location(assignment);
    }

    // (assign location target value), and for a plain copy the access to each side.
    Item assignment(gimple *statement) {
        tree target = gimple_assign_lhs(statement);
        List list = List("assign") << lines.location(place_of(statement)) << operand(target);
        if (gimple_assign_single_p(statement)) {
            tree source = gimple_assign_rhs1(statement);
            return list << export_converted(lines, source, TREE_TYPE(target)) << access(target)
                        << access(source);
        }
        if (gimple_assign_rhs_code(statement) == POINTER_PLUS_EXPR) {
            tree type = TREE_TYPE(target);
            return list << (List("pointer_plus_expr")
                            << export_type(lines, type)
                            << export_converted(lines, gimple_assign_rhs1(statement), type)
                            << operand(gimple_assign_rhs2(statement)));
        }
        std::vector<tree> operands(gimple_ops(statement) + 1,
                                   gimple_ops(statement) + gimple_num_ops(statement));
        tree type = TREE_TYPE(target);
        tree_code operation = gimple_assign_rhs_code(statement);
        bool is_cut = CONVERT_EXPR_CODE_P(operation) && !is_c_bool(TREE_TYPE(operands[0]));
        if (is_c_bool(type) && (operation == BIT_NOT_EXPR || is_cut)) {
            operation = is_cut ? BIT_AND_EXPR : BIT_XOR_EXPR;
            operands.push_back(build_one_cst(type));
        }
        return list << export_operation(lines, operation, type, operands);
    }

    // (pad block region), where an exception out of the statement goes.
    Item landing_pad(gimple *statement) {
        int index = lookup_stmt_eh_lp_fn(code, statement);
        if (index <= 0) {
            return NOTHING;
        }
        eh_landing_pad pad = get_eh_landing_pad_from_number_fn(code, index);
        return List("pad") << target(pad->post_landing_pad) << number(pad->region->index);
    }

    // (end location (variables uid...) (dynamic uid...))
    Item scope_end(gimple *statement, const ScopeEnd &end) {
        List variables("variables"), dynamic("dynamic");
        for (unsigned uid : end.variables) {
            variables << number(uid);
        }
        for (unsigned uid : end.dynamic_objects) {
            dynamic << number(uid);
        }
        Item jump = lines.location(gimple_location(statement));
        return List("end") << (jump == NOTHING ? lines.location(end.closing_brace) : jump)
                           << variables << dynamic;
    }

    // (call location target (arguments ...) callee type chain pad in-place by-descriptor), or
    // (internal location target (arguments ...) name type) for an operation of GCC's own.
    Item call(gcall *call) {
        if (const ScopeEnd *end = scope_ended_by(call)) {
            return scope_end(call, *end);
        }
        List arguments("arguments");
        for (unsigned i = 0; i < gimple_call_num_args(call); i++) {
            arguments << export_argument(lines, code, call, i);
        }
        bool is_internal = gimple_call_internal_p(call);
        List list = start(is_internal ? "internal" : "call", call)
                    << operand(gimple_call_lhs(call)) << arguments;
        if (is_internal) {
            internal_fn operation = gimple_call_internal_fn(call);
            return list << text(internal_fn_name(operation))
                        << (operation == IFN_VA_ARG
                                ? export_type(lines, TREE_TYPE(TREE_TYPE(gimple_call_arg(call, 1))))
                                : NOTHING);
        }
        tree callee = gimple_call_fndecl(call);
        return list << operand(callee ? callee : gimple_call_fn(call))
                    << export_type(lines, gimple_call_fntype(call))
                    << operand(gimple_call_chain(call)) << landing_pad(call)
                    << number(gimple_call_return_slot_opt_p(call))
                    << number(gimple_call_by_descriptor_p(call));
    }

    static const char *constraint_of(tree operand) {
        return TREE_STRING_POINTER(TREE_VALUE(TREE_PURPOSE(operand)));
    }

    // Ada's inspection points are comments.
    static bool has_instructions(const char *assembly) {
        const char *first = assembly + strspn(assembly, " \t\n");
        return *first == '#' ? strpbrk(first, "\n;") != nullptr : *first != 0;
    }

    // (assembly location template (outputs (output place constraint)...) (inputs (input ...)...))
    Item instructions(gasm *statement) {
        if (gimple_asm_nlabels(statement) > 0) {
            return unsupported(statement, "inline assembly that jumps");
        }
        List outputs("outputs"), inputs("inputs");
        for (unsigned i = 0; i < gimple_asm_noutputs(statement); i++) {
            tree each = gimple_asm_output_op(statement, i);
            outputs << (List("output") << operand(TREE_VALUE(each)) << text(constraint_of(each)));
        }
        for (unsigned i = 0; i < gimple_asm_ninputs(statement); i++) {
            tree each = gimple_asm_input_op(statement, i);
            inputs << (List("input") << operand(TREE_VALUE(each)) << text(constraint_of(each)));
        }
        return start("assembly", statement)
               << text(gimple_asm_string(statement)) << outputs << inputs;
    }

    // A template without instructions only passes each input to the output that it is tied to.
    void assembly(List &list, gasm *statement) {
        if (has_instructions(gimple_asm_string(statement))) {
            list << instructions(statement);
            return;
        }
        unsigned set_outputs = 0;
        for (unsigned i = 0; i < gimple_asm_noutputs(statement); i++) {
            set_outputs += strcmp(constraint_of(gimple_asm_output_op(statement, i)), "=m") == 0;
        }
        for (unsigned i = 0; i < gimple_asm_ninputs(statement); i++) {
            tree input = gimple_asm_input_op(statement, i);
            if (ISDIGIT(constraint_of(input)[0])) {
                tree output = gimple_asm_output_op(statement, atoi(constraint_of(input)));
                list << (start("assign", statement)
                         << operand(TREE_VALUE(output)) << operand(TREE_VALUE(input)));
                set_outputs++;
            }
        }
        if (set_outputs != gimple_asm_noutputs(statement)) {
            list << unsupported(statement, "inline assembly");
        }
    }

    // (if location condition goto goto)
    Item branch(gimple *statement) {
        std::vector<tree> operands{gimple_cond_lhs(statement), gimple_cond_rhs(statement)};
        return start("if", statement)
               << export_operation(lines, gimple_cond_code(statement), boolean_type_node, operands)
               << jump(plain_edge(gimple_bb(statement), EDGE_TRUE_VALUE))
               << jump(plain_edge(gimple_bb(statement), EDGE_FALSE_VALUE));
    }

    // (switch location value default-block (case block low high)...)
    Item choice(gswitch *statement) {
        List list = start("switch", statement)
                    << operand(gimple_switch_index(statement))
                    << target(CASE_LABEL(gimple_switch_default_label(statement)));
        for (unsigned i = 1; i < gimple_switch_num_labels(statement); i++) {
            tree option = gimple_switch_label(statement, i);
            list << (List("case") << target(CASE_LABEL(option)) << operand(CASE_LOW(option))
                                  << operand(CASE_HIGH(option) ? CASE_HIGH(option)
                                                               : CASE_LOW(option)));
        }
        return list;
    }

    // (computed_goto location value (case block label-uid)...)
    Item computed_goto(gimple *statement) {
        List list = start("computed_goto", statement) << operand(gimple_goto_dest(statement));
        basic_block each;
        FOR_EACH_BB_FN(each, code) {
            for (gimple_stmt_iterator i = gsi_start_bb(each); !gsi_end_p(i); gsi_next(&i)) {
                auto *label = dyn_cast<glabel *>(gsi_stmt(i));
                if (label && FORCED_LABEL(gimple_label_label(label))) {
                    list << (List("case")
                             << number(each->index) << number(DECL_UID(gimple_label_label(label))));
                }
            }
        }
        return list;
    }

    // (dispatch location region goto (case block exception...)...); a case without any takes all.
    Item dispatch(geh_dispatch *statement) {
        eh_region region = get_eh_region_from_number_fn(code, gimple_eh_dispatch_region(statement));
        if (region->type != ERT_TRY) {
            return unsupported(statement, "an exception specification");
        }
        List list = start("dispatch", statement)
                    << number(region->index)
                    << jump(plain_edge(gimple_bb(statement), EDGE_FALLTHRU));
        for (eh_catch handler = region->u.eh_try.first_catch; handler;
             handler = handler->next_catch) {
            List option = List("case") << target(handler->label);
            for (tree rest = handler->type_list; rest; rest = TREE_CHAIN(rest)) {
                option << operand(lookup_type_for_runtime(TREE_VALUE(rest)));
            }
            list << option;
        }
        return list;
    }
};

Item export_body(Lines &lines, function *code) { return BodyExport(lines, code).body(); }
