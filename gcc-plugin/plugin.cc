// Cordon's exporter. It writes the unit to the file that its argument "output" names, and then ends
// the compiler, since nobody wants the machine code. With the argument "signatures" it describes
// the unit's subprograms instead. A second argument, "assertions", is described in ada.h.
#include "ada.h"
#include "constant_overflow.h"
#include "faults.h"
#include "flexible.h"
#include "operands.h"
#include "orphan.h"
#include "scopes.h"
#include "signatures.h"
#include "symbols.h"
#include "traps.h"
#include "wrapping.h"

int plugin_is_GPL_compatible;

// GNAT's compiler lacks this function.
extern void c_common_no_more_pch() __attribute__((weak));

// A precompiled header may be older than its source, and none of its code has passed this plugin.
static void on_unit(void *, void *) {
    if (c_common_no_more_pch) {
        c_common_no_more_pch();
    }
}

static void on_declaration(void *declaration, void *) {
    forget_purity(static_cast<tree>(declaration));
    finish_declaration(static_cast<tree>(declaration));
}

static void on_type(void *type, void *) {
    drop_overflows_of_enumeration(static_cast<tree>(type));
}

static void on_completed_type(void *type, void *) {
    if (!seen_error()) {
        note_members(static_cast<tree>(type));
    }
}

static void on_parsed_function(void *function, void *) {
    if (!seen_error()) {
        preserve_faults(static_cast<tree>(function));
    }
}

// Only here is every function lowered, Ada's thunks among them, and none yet optimised.
static void on_lowered_unit(void *, void *output) {
    const char *path = static_cast<const char *>(output);
    note_indexed_structs();
    Lines lines;
    if (!lines.write(path, export_unit(lines))) {
        fatal_error(UNKNOWN_LOCATION, "cannot write %s: %m", path);
    }
    lang_hooks.finish(); // writes the list of headers
    exit(EXIT_SUCCESS);
}

int plugin_init(plugin_name_args *plugin, plugin_gcc_version *version) {
    // The full check compares configure options too, which differ between cc1 and gnat1.
    if (strcmp(version->basever, gcc_version.basever) != 0 || plugin->argc < 1) {
        return 1;
    }
    end_when_orphaned();
    register_callback(plugin->base_name, PLUGIN_START_UNIT, on_unit, nullptr);
    if (strcmp(plugin->argv[0].key, "signatures") == 0) {
        cordon::describe_signatures(plugin->base_name, plugin->argv[0].value);
        return 0;
    }
    let_numbers_wrap();
    if (compiling_ada()) {
        watch_ada_translation(plugin->argc > 1 ? plugin->argv[1].value : "");
    } else {
        protect_operands();
        register_callback(plugin->base_name, PLUGIN_FINISH_TYPE, on_type, nullptr);
    }
    register_pass_info scopes = {make_scope_pass(), "lower", 1, PASS_POS_INSERT_BEFORE};
    register_callback(plugin->base_name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &scopes);
    register_pass_info traps = {make_trap_pass(), "lower", 1, PASS_POS_INSERT_AFTER};
    register_callback(plugin->base_name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &traps);
    register_callback(plugin->base_name, PLUGIN_FINISH_DECL, on_declaration, nullptr);
    register_callback(plugin->base_name, PLUGIN_FINISH_TYPE, on_completed_type, nullptr);
    register_callback(plugin->base_name, PLUGIN_PRE_GENERICIZE, on_parsed_function, nullptr);
    register_callback(plugin->base_name, PLUGIN_ALL_IPA_PASSES_START, on_lowered_unit,
                      plugin->argv[0].value);
    return 0;
}
