/* Stands in for the unwinder beneath Ada.Exceptions, and judges an exception that nobody handles.
 */
#include "model.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_MESSAGE 200
#define LONGEST_TRACEBACK 50
#define GNAT_EXCEPTION_CLASS 0x474e552d41646100 /* "GNU-Ada" */
#define CLEANUP_PHASE 2

/* System.Standard_Library.Exception_Data. */
struct identity {
    bool not_handled_by_others;
    char language;
    int name_length;
    const char *name;
};

/* System.Exceptions.Machine.GNAT_GCC_Exception, and then what the model adds. */
struct exception {
    uint64_t class;
    uint64_t header[7];
    struct identity *identity;
    void *machine_occurrence;
    int message_length;
    char message[LONGEST_MESSAGE];
    bool raised;
    int partition;
    int traceback_length;
    void *traceback[LONGEST_TRACEBACK];

    bool is_failed_check;
    bool is_from_library;
};

extern const char __gnat_others_value, __gnat_all_others_value;
void __gnat_setup_current_excep(struct exception *exception, int phase);
void adafinal(void);

/* Set between the failure of a check and the making of its exception. */
static bool check_has_failed;
static bool library_raises;

/* GNAT's own subprogram still makes the message and raises the exception. */
#define CHECK(name) \
    _Noreturn void __real___gnat_rcheck_##name(const char *file, int line); \
    _Noreturn void __gnat_rcheck_##name(const char *file, int line) { \
        check_has_failed = true; \
        __real___gnat_rcheck_##name(file, line); \
    }

CHECK(CE_Access_Check)
CHECK(CE_Discriminant_Check)
CHECK(CE_Divide_By_Zero)
CHECK(CE_Index_Check)
CHECK(CE_Invalid_Data)
CHECK(CE_Length_Check)
CHECK(CE_Null_Access_Parameter)
CHECK(CE_Null_Exception_Id)
CHECK(CE_Null_Not_Allowed)
CHECK(CE_Overflow_Check)
CHECK(CE_Range_Check)
CHECK(CE_Tag_Check)
CHECK(PE_Access_Before_Elaboration)
CHECK(PE_Accessibility_Check)
CHECK(PE_Aliased_Parameters)
CHECK(PE_Bad_Predicated_Generic_Type)
CHECK(PE_Finalize_Raised_Exception)
CHECK(PE_Implicit_Return)
CHECK(PE_Misaligned_Address_Value)
CHECK(PE_Missing_Return)
CHECK(PE_Overlaid_Controlled_Object)
CHECK(PE_Stream_Operation_Not_Allowed)
CHECK(PE_Unchecked_Union_Restriction)
CHECK(SE_Empty_Storage_Pool)
CHECK(SE_Object_Too_Large)

/* Precedes each raise statement of the standard library. */
void __cordon_ada_library_raises(void) { library_raises = true; }

/* The object is made where the exception is raised, which is where a crash is then reported. */
struct exception *system__exceptions__machine__new_occurrence(void) {
    struct exception *exception = __cordon_allocate(sizeof *exception, CORDON_LIBRARY);
    exception->class = GNAT_EXCEPTION_CLASS;
    exception->is_failed_check = check_has_failed;
    exception->is_from_library = library_raises;
    check_has_failed = library_raises = false;
    return exception;
}

void _Unwind_DeleteException(struct exception *exception) { __cordon_end_lifetime(exception); }

void __gnat_Unwind_RaiseException(struct exception *exception) { __cordon_raise(exception); }

/* Whether a handler with this choice takes the exception. If so, it becomes the current one. */
int __cordon_ada_handles(struct exception *exception, const void *choice) {
    bool takes = choice == exception->identity || choice == &__gnat_all_others_value
                 || (choice == &__gnat_others_value && !exception->identity->not_handled_by_others);
    if (takes) {
        __gnat_setup_current_excep(exception, CLEANUP_PHASE);
    }
    return takes;
}

/* "NAME : message", as GNAT prints it. */
static const char *description_of(const struct exception *exception) {
    static const char separator[] = " : ";
    size_t name_length = (size_t)exception->identity->name_length - 1;
    char *text =
        __cordon_allocate(name_length + sizeof separator + LONGEST_MESSAGE, CORDON_LIBRARY);
    __cordon_copy(text, exception->identity->name, name_length);
    if (exception->message_length > 0) {
        __cordon_copy(text + name_length, separator, sizeof separator);
        __cordon_copy(text + name_length + sizeof separator - 1, exception->message,
                      (size_t)exception->message_length);
    }
    return text;
}

/* With these the library refuses a call that breaks its rules (RM 11.5); those of input and output
 * tell of the outside world instead. */
static bool reports_misuse(const char *name) {
    static const char *const names[] = {
        "CONSTRAINT_ERROR",
        "PROGRAM_ERROR",
        "ADA.CONTAINERS.CAPACITY_ERROR",
        "ADA.NUMERICS.ARGUMENT_ERROR",
        "ADA.STRINGS.INDEX_ERROR",
        "ADA.STRINGS.LENGTH_ERROR",
        "ADA.STRINGS.PATTERN_ERROR",
        "INTERFACES.C.STRINGS.DEREFERENCE_ERROR",
        "INTERFACES.C.STRINGS.UPDATE_ERROR",
        "INTERFACES.C.TERMINATOR_ERROR",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void crash_unless_on_purpose(const struct exception *exception) {
    const char *name = exception->identity->name;
    if (exception->is_failed_check || (exception->is_from_library && reports_misuse(name))) {
        __cordon_crash(CORDON_RUNTIME_CHECK, description_of(exception), exception);
    }
    if (strcmp(name, "ADA.ASSERTIONS.ASSERTION_ERROR") == 0
        || strcmp(name, "SYSTEM.ASSERTIONS.ASSERT_FAILURE") == 0) {
        __cordon_crash(CORDON_ASSERTION, description_of(exception), exception);
    }
}

/* An exception has left the main program. */
_Noreturn void __cordon_ada_main_failed(const struct exception *exception) {
    crash_unless_on_purpose(exception);
    if (__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        fprintf(stderr, "\nraised %s\n", description_of(exception));
    }
    adafinal();
    exit(EXIT_FAILURE);
}

/* An exception has left another entry point. */
_Noreturn void __cordon_ada_entry_failed(const struct exception *exception) {
    crash_unless_on_purpose(exception);
    exit(EXIT_FAILURE);
}

/* The entry point was never reached, so nothing is known of it. */
_Noreturn void __cordon_ada_elaboration_failed(const struct exception *exception) {
    crash_unless_on_purpose(exception);
    __cordon_give_up(CORDON_UNSUPPORTED, "an exception during elaboration");
}
