package dev.cordon.entry.plan;

import java.util.List;
import java.util.SequencedMap;

/** Arguments as source literals by parameter name, and what the driver guessed about them. */
public record DecodedArguments(
    SequencedMap<String, String> literals, List<ArgumentGuess> guesses) {}
