#include "scopes.h"

#include "trees.h"

static std::deque<ScopeEnd> scope_ends;

// A marker is __builtin_stack_restore of a constant. That is the one call which GCC copies to each
// exit of a try/finally at -O0; any other would make the exits meet and part again.
static gimple *marker(size_t scope_end) {
    return gimple_build_call(builtin_decl_explicit(BUILT_IN_STACK_RESTORE), 1,
                             build_int_cst(ptr_type_node, scope_end));
}

const ScopeEnd *scope_ended_by(const gimple *statement) {
    if (!gimple_call_builtin_p(statement, BUILT_IN_STACK_RESTORE)
        || TREE_CODE(gimple_call_arg(statement, 0)) != INTEGER_CST) {
        return nullptr;
    }
    size_t index = TREE_INT_CST_LOW(gimple_call_arg(statement, 0));
    return index < scope_ends.size() ? &scope_ends[index] : nullptr;
}

static auto source_line(expanded_location place) {
#if GCCPLUGIN_VERSION_MAJOR >= 14
    return global_dc->get_file_cache().get_source_line(place.file, place.line);
#else
    return location_get_source_line(place.file, place.line);
#endif
}

// The C parser does not record where a block ends, so the source is read for the matching brace.
static expanded_location matching_brace(location_t opening) {
    expanded_location place = expand_location(opening);
    int depth = 0;
    char within = 0; // the quote, or '*' in a comment
    for (size_t column = place.column - 1; place.file && place.column > 0;
         place.line++, column = 0) {
        auto line = source_line(place);
        if (!line) {
            break;
        }
        for (; column < line.length(); column++) {
            char here = line[column];
            char next = column + 1 < line.length() ? line[column + 1] : 0;
            if (depth == 0 && here != '{') {
                return {};
            } else if (within == '*') {
                within = here == '*' && next == '/' ? (column++, 0) : within;
            } else if (within) {
                column += here == '\\';
                within = here == within ? 0 : within;
            } else if (here == '/' && next == '/') {
                break;
            } else if (here == '"' || here == '\'' || (here == '/' && next == '*')) {
                within = here == '/' ? line[++column] : here;
            } else if ((depth += (here == '{') - (here == '}')) == 0) {
                place.column = column + 1;
                return place;
            }
        }
    }
    return {};
}

static bool holds_tag(tree type) {
    if (TREE_CODE(type) == ARRAY_TYPE) {
        return holds_tag(TREE_TYPE(type));
    }
    for (tree field = RECORD_OR_UNION_TYPE_P(type) ? TYPE_FIELDS(type) : NULL_TREE; field;
         field = DECL_CHAIN(field)) {
        if (TREE_CODE(field) == FIELD_DECL
            && (strcmp(name_of(field), "_tag") == 0 || holds_tag(TREE_TYPE(field)))) {
            return true;
        }
    }
    return false;
}

// GNAT may finalise a controlled temporary after the block that declares it has ended.
static bool outlives_its_block(tree local) {
    return compiling_ada() && DECL_ARTIFICIAL(local) && holds_tag(TREE_TYPE(local));
}

static ScopeEnd end_of(gbind *bind) {
    ScopeEnd end{};
    for (tree local = gimple_bind_vars(bind); local; local = DECL_CHAIN(local)) {
        if (!VAR_P(local) || is_global_var(local) || outlives_its_block(local)) {
            continue;
        }
        if (!DECL_HAS_VALUE_EXPR_P(local)) {
            end.variables.push_back(DECL_UID(local));
        } else if (tree value = DECL_VALUE_EXPR(local);
                   TREE_CODE(value) == INDIRECT_REF && VAR_P(TREE_OPERAND(value, 0))
                   && DECL_SIZE(local) && TREE_CODE(DECL_SIZE(local)) != INTEGER_CST) {
            end.dynamic_objects.push_back(DECL_UID(TREE_OPERAND(value, 0)));
        }
    }
    tree block = gimple_bind_block(bind);
    location_t recorded = block ? BLOCK_SOURCE_END_LOCATION(block) : UNKNOWN_LOCATION;
    end.closing_brace = recorded || compiling_ada() ? expand_location(recorded)
                                                    : matching_brace(gimple_location(bind));
    return end;
}

// The walk over one function.
struct ScopeWalk {
    struct Setjmp {
        size_t end;
        std::vector<size_t> visible;
    };

    std::vector<size_t> all;
    std::vector<size_t> open;
    std::vector<Setjmp> setjmps;

    void sequence(gimple_seq *statements) {
        walk_stmt_info info{};
        info.info = this;
        walk_gimple_seq_mod(statements, visit, nullptr, &info);
    }

    static tree visit(gimple_stmt_iterator *at, bool *handled, walk_stmt_info *info) {
        auto *walk = static_cast<ScopeWalk *>(info->info);
        gimple *statement = gsi_stmt(*at);
        if (auto *bind = dyn_cast<gbind *>(statement)) {
            walk->block(bind);
            *handled = true;
        } else if (gimple_code(statement) == GIMPLE_RETURN) {
            if (LOCATION_LOCUS(gimple_location(statement)) <= BUILTINS_LOCATION) {
                gimple_set_location(statement, cfun->function_end_locus);
            }
        } else if (auto *call = dyn_cast<gcall *>(statement)) {
            walk->call(call, at);
        }
        return NULL_TREE;
    }

    void block(gbind *bind) {
        size_t index = scope_ends.size();
        scope_ends.push_back(end_of(bind));
        all.push_back(index);
        open.push_back(index);
        sequence(gimple_bind_body_ptr(bind));
        open.pop_back();
        if (!scope_ends[index].variables.empty() || !scope_ends[index].dynamic_objects.empty()) {
            gimple *guarded =
                gimple_build_try(gimple_bind_body(bind), marker(index), GIMPLE_TRY_FINALLY);
            gimple_bind_set_body(bind, guarded);
        }
    }

    void call(gcall *call, gimple_stmt_iterator *at) {
        if (gimple_call_builtin_p(call, BUILT_IN_SETJMP)) {
            // GCC would split the built-in form into a set-up and a receiver.
            gimple_call_set_fndecl(call, build_fn_decl("__cordon_setjmp", gimple_call_fntype(call)));
        } else if (!(gimple_call_flags(call) & ECF_RETURNS_TWICE)) {
            return;
        }
        setjmps.push_back({scope_ends.size(), open});
        gsi_insert_after(at, marker(scope_ends.size()), GSI_NEW_STMT);
        scope_ends.emplace_back();
    }

    // A longjmp may come from any block, and leaves each that does not enclose the setjmp.
    void end_blocks_at_setjmps() {
        for (const Setjmp &call : setjmps) {
            ScopeEnd &end = scope_ends[call.end];
            for (size_t scope : all) {
                if (std::find(call.visible.begin(), call.visible.end(), scope)
                    == call.visible.end()) {
                    append(end.variables, scope_ends[scope].variables);
                    append(end.dynamic_objects, scope_ends[scope].dynamic_objects);
                }
            }
        }
    }

    static void append(std::vector<unsigned> &to, const std::vector<unsigned> &more) {
        to.insert(to.end(), more.begin(), more.end());
    }
};

static const pass_data scope_pass_data = {
    GIMPLE_PASS, "cordon_scopes", OPTGROUP_NONE, TV_NONE, PROP_gimple_any, 0, 0, 0, 0};

struct ScopePass : gimple_opt_pass {
    ScopePass() : gimple_opt_pass(scope_pass_data, g) {}

    unsigned execute(function *code) override {
        // The outermost block ends with the activation, and needs no marker.
        auto *outermost = as_a<gbind *>(gimple_seq_first_stmt(gimple_body(code->decl)));
        ScopeWalk walk;
        walk.sequence(gimple_bind_body_ptr(outermost));
        walk.end_blocks_at_setjmps();
        // An explicit return gives the way out at the closing brace a location of its own.
        gimple *last = gimple_build_return(NULL_TREE);
        gimple_set_location(last, code->function_end_locus);
        gimple_bind_add_stmt(outermost, last);
        return 0;
    }
};

opt_pass *make_scope_pass() { return new ScopePass; }
