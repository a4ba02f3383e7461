/* Stands in for the unwinder beneath Ada.Exceptions, and judges an exception that nobody handles.
 */
#include "ada_string.h"
#include "model.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_MESSAGE 200
#define LONGEST_TRACEBACK 50
#if defined CORDON_CORTEX_M || defined CORDON_RISC_V
#define GNAT_EXCEPTION_CLASS 0x006164412d554e47 /* ARM's ABI has "GNU-Ada" as characters */
#else
#define GNAT_EXCEPTION_CLASS 0x474e552d41646100 /* "GNU-Ada" */
#endif
#define CLEANUP_PHASE 2

/* System.Standard_Library.Exception_Data. */
struct identity {
    bool not_handled_by_others;
    char language;
    int name_length;
    const char *name;
};

/* Why and where an exception was first raised. */
struct cause {
    bool is_failed_check;
    bool is_from_library;
    const void *origin; /* an object that was made there */
};

/* Ada.Exceptions.Exception_Occurrence. No traceback is recorded, so its room holds the cause. */
struct occurrence {
    struct identity *identity;
    void *machine_occurrence;
    int message_length;
    char message[LONGEST_MESSAGE];
    bool raised;
    int partition;
    int traceback_length;
    void *traceback[LONGEST_TRACEBACK - sizeof(struct cause) / sizeof(void *)];
    struct cause cause;
};

/* System.Exceptions.Machine.GNAT_GCC_Exception. */
struct exception {
    uint64_t class;
#if defined CORDON_CORTEX_M || defined CORDON_RISC_V
    uint32_t header[20]; /* the control block of ARM's exception-handling ABI */
#else
    uintptr_t header[sizeof(uintptr_t) == sizeof(uint64_t) ? 7 : 10]; /* with padding to 16 bytes */
#endif
    struct occurrence occurrence;
};

extern const char __gnat_others_value, __gnat_all_others_value;
void __gnat_setup_current_excep(struct exception *exception, int phase);
void adafinal(void);
extern struct occurrence *(*system__soft_links__get_current_excep)(void);

/* Set between the failure of a check and the making of its exception. */
static _Thread_local bool check_has_failed;
static _Thread_local bool library_raises;

/* Set while an exception is made that stands for this earlier one. */
static _Thread_local const struct cause *raised_again;

/* The occurrence whose identity the program last asked for. */
static _Thread_local struct {
    const struct identity *identity;
    struct cause cause;
} last_identified;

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
CHECK(PE_Implicit_Return)
CHECK(PE_Misaligned_Address_Value)
CHECK(PE_Missing_Return)
CHECK(PE_Overlaid_Controlled_Object)
CHECK(PE_Stream_Operation_Not_Allowed)
CHECK(PE_Unchecked_Union_Restriction)
CHECK(SE_Empty_Storage_Pool)
CHECK(SE_Object_Too_Large)

/* Under -gnateE these are called instead, to put the values into the message. */
#define CHECK_WITH_VALUES(name) \
    _Noreturn void __real___gnat_rcheck_##name##_ext(const char *, int, int, int, int, int); \
    _Noreturn void __gnat_rcheck_##name##_ext(const char *file, int line, int column, int value, \
                                              int first, int last) { \
        check_has_failed = true; \
        __real___gnat_rcheck_##name##_ext(file, line, column, value, first, last); \
    }

CHECK_WITH_VALUES(CE_Index_Check)
CHECK_WITH_VALUES(CE_Invalid_Data)
CHECK_WITH_VALUES(CE_Range_Check)

_Noreturn void __real___gnat_rcheck_CE_Access_Check_ext(const char *file, int line, int column);
_Noreturn void __gnat_rcheck_CE_Access_Check_ext(const char *file, int line, int column) {
    check_has_failed = true;
    __real___gnat_rcheck_CE_Access_Check_ext(file, line, column);
}

/* Precedes each raise statement of the standard library. */
void __cordon_ada_library_raises(void) { library_raises = true; }

/* The object is made where the exception is raised, which is where a crash is then reported. */
struct exception *system__exceptions__machine__new_occurrence(void) {
    struct exception *exception = __cordon_allocate(sizeof *exception, CORDON_LIBRARY);
    exception->class = GNAT_EXCEPTION_CLASS;
    struct cause *cause = &exception->occurrence.cause;
    *cause = raised_again != NULL ? *raised_again : (struct cause){.origin = exception};
    cause->is_failed_check |= check_has_failed;
    cause->is_from_library |= library_raises;
    check_has_failed = library_raises = false;
    raised_again = NULL;
    return exception;
}

/* An occurrence that was read from a stream has no cause. */
static bool has_cause(const struct occurrence *occurrence) {
    return __cordon_unset_bits((uintptr_t)occurrence->cause.origin) == 0
           && occurrence->cause.origin != NULL;
}

static void crash_unless_on_purpose(const struct occurrence *exception);

/* The run time calls this when a task starts. It then clears an occurrence, into which it later
 * saves an exception that leaves the task's body. One that leaves the activation goes on to the
 * activator, as Tasking_Error. */
static _Thread_local bool is_task_starting;
static _Thread_local bool is_task_active;
static _Thread_local const struct occurrence *last_words;

void __gnat_install_SEH_handler(void) { is_task_starting = true; }

void __real_system__tasking__stages__complete_activation(void);
void system__tasking__stages__complete_activation(void) {
    is_task_active = true;
    __cordon_commutes(1);
    __real_system__tasking__stages__complete_activation();
}

/* Under a restricted profile the body says that it is over, and the exception is saved next. */
static _Thread_local bool has_restricted_task_ended;

void __real_system__tasking__restricted__stages__complete_restricted_task(void);
void system__tasking__restricted__stages__complete_restricted_task(void) {
    has_restricted_task_ended = true;
    __real_system__tasking__restricted__stages__complete_restricted_task();
}

/* GNAT copies an occurrence with this too when it raises a saved one again. */
void __real_ada__exceptions__save_occurrence(struct occurrence *, const struct occurrence *);
void ada__exceptions__save_occurrence(struct occurrence *target, const struct occurrence *source) {
    if (is_task_starting) {
        is_task_starting = false;
        last_words = target;
    } else if (((is_task_active && target == last_words) || has_restricted_task_ended)
               && source->identity != NULL && __cordon_setting(CORDON_CRASH_IS_CHECKED)) {
        crash_unless_on_purpose(source);
    }
    __real_ada__exceptions__save_occurrence(target, source);
    if (has_cause(source)) {
        target->cause = source->cause;
    }
}

/* Raise_Exception (Exception_Identity (E), ...) raises E again, with another message. */
struct identity *ada__exceptions__exception_identity(const struct occurrence *occurrence) {
    if (has_cause(occurrence)) {
        last_identified.identity = occurrence->identity;
        last_identified.cause = occurrence->cause;
    }
    return occurrence->identity;
}

void __real_ada__exceptions__raise_exception(struct identity *, struct string);
void ada__exceptions__raise_exception(struct identity *identity, struct string message) {
    if (identity != NULL && identity == last_identified.identity) {
        raised_again = &last_identified.cause;
    }
    last_identified.identity = NULL;
    __real_ada__exceptions__raise_exception(identity, message);
}

/* The exception of an entry body or an accept statement goes on to the caller like this. */
void __real___gnat_raise_with_msg(struct identity *identity);
void __gnat_raise_with_msg(struct identity *identity) {
    const struct occurrence *current = system__soft_links__get_current_excep();
    if (has_cause(current) && current->identity == identity) {
        raised_again = &current->cause;
    }
    __real___gnat_raise_with_msg(identity);
}

/* Program_Error takes the place of what Finalize or Adjust raised, and is reported where that was.
 */
static void blame_controlled_operation(const struct occurrence *raised) {
    check_has_failed = true;
    raised_again = has_cause(raised) ? &raised->cause : NULL;
}

void __real___gnat_rcheck_PE_Finalize_Raised_Exception(const char *file, int line);
void __gnat_rcheck_PE_Finalize_Raised_Exception(const char *file, int line) {
    blame_controlled_operation(system__soft_links__get_current_excep());
    __real___gnat_rcheck_PE_Finalize_Raised_Exception(file, line);
}

void __real___gnat_raise_from_controlled_operation(const struct occurrence *raised);
void __gnat_raise_from_controlled_operation(const struct occurrence *raised) {
    blame_controlled_operation(raised);
    __real___gnat_raise_from_controlled_operation(raised);
}

extern bool system__soft_links__library_exception_set;
void __real___gnat_reraise_library_exception_if_any(void);
void __gnat_reraise_library_exception_if_any(void) {
    if (system__soft_links__library_exception_set) {
        blame_controlled_operation(system__soft_links__get_current_excep());
        __real___gnat_reraise_library_exception_if_any();
    }
}

void _Unwind_DeleteException(struct exception *exception) { __cordon_end_lifetime(exception); }

void __gnat_Unwind_RaiseException(struct exception *exception) { __cordon_raise(exception); }

/* Whether a handler with this choice takes the exception. If so, it becomes the current one. */
int __cordon_ada_handles(struct exception *exception, const void *choice) {
    const struct identity *identity = exception->occurrence.identity;
    bool takes = choice == identity || choice == &__gnat_all_others_value
                 || (choice == &__gnat_others_value && !identity->not_handled_by_others);
    if (takes) {
        __gnat_setup_current_excep(exception, CLEANUP_PHASE);
    }
    return takes;
}

/* "NAME : message", as GNAT prints it. */
static const char *description_of(const struct occurrence *exception) {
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
        "STORAGE_ERROR",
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

static _Noreturn void crash(enum cordon_crash kind, const struct occurrence *exception) {
    __cordon_crash(kind, description_of(exception), exception->cause.origin);
}

static void crash_unless_on_purpose(const struct occurrence *exception) {
    const char *name = exception->identity->name;
    const struct cause *cause = &exception->cause;
    if (cause->is_failed_check || (cause->is_from_library && reports_misuse(name))) {
        crash(CORDON_RUNTIME_CHECK, exception);
    }
    if (strcmp(name, "ADA.ASSERTIONS.ASSERTION_ERROR") == 0
        || strcmp(name, "SYSTEM.ASSERTIONS.ASSERT_FAILURE") == 0) {
        crash(CORDON_ASSERTION, exception);
    }
}

/* An exception has left an assertion that the user's build lacks, so no handler may see it. */
void __cordon_ada_assertion_raised(void) {
    const struct exception *exception = __cordon_caught();
    crash_unless_on_purpose(&exception->occurrence);
}

/* An exception has left the main program. */
_Noreturn void __cordon_ada_main_failed(const struct exception *exception) {
    if (__cordon_setting(CORDON_CRASH_IS_CHECKED)) {
        crash_unless_on_purpose(&exception->occurrence);
        crash(CORDON_UNHANDLED_EXCEPTION, &exception->occurrence);
    }
    if (__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        fprintf(stderr, "\nraised %s\n", description_of(&exception->occurrence));
    }
    adafinal();
    exit(EXIT_FAILURE);
}

/* An exception has left another entry point. */
_Noreturn void __cordon_ada_entry_failed(const struct exception *exception) {
    crash_unless_on_purpose(&exception->occurrence);
    exit(EXIT_FAILURE);
}

/* The entry point was never reached, so nothing is known of it. */
_Noreturn void __cordon_ada_elaboration_failed(const struct exception *exception) {
    crash_unless_on_purpose(&exception->occurrence);
    if (__cordon_setting(CORDON_ALLOCATION_MAY_FAIL)) {
        /* The run on which the allocation succeeds is checked too. */
        __cordon_assume(strcmp(exception->occurrence.identity->name, "STORAGE_ERROR") != 0);
    }
    __cordon_give_up(CORDON_UNSUPPORTED, "an exception during elaboration");
}
