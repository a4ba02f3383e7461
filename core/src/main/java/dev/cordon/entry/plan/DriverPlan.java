package dev.cordon.entry.plan;

import java.util.List;

/**
 * The plan of one entry point's driver.
 *
 * @param definition the whole driver
 * @param arguments the parts of the definition that each complete one or more arguments
 */
public record DriverPlan(ValuePlan<?> definition, List<ValuePlan<DecodedArguments>> arguments) {}
