package dev.cordon.cli.command;

import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Command;
import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Option;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.property.Property;
import dev.cordon.target.TargetMachine;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code cordon completion}. Where the script has no word to offer, the shell offers files. */
final class CompletionCommand implements Command {

  @Override
  public Syntax syntax() {
    return Syntax.withoutOperands(
        "completion", "Print the script that completes commands in bash and zsh.");
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    List<Syntax> all = Dispatcher.commands().stream().map(Command::syntax).toList();
    StringBuilder cases = new StringBuilder();
    for (Syntax syntax : all) {
      for (Option option : syntax.options()) {
        if (!values(option).isEmpty()) {
          cases.append(branch("'" + syntax.name() + " " + option.flag() + " '*", values(option)));
        }
      }
      Stream<String> flags =
          Stream.concat(syntax.options().stream().map(Option::flag), Stream.of("--help"));
      cases.append(branch("'" + syntax.name() + " '*' -'*", spaced(flags)));
    }
    terminal.print(script(spaced(all.stream().map(Syntax::name)), cases.toString()));
    return ExitCode.SUCCESS;
  }

  private static String script(String commands, String cases) {
    return """
      # Completes cordon's commands and options in bash and zsh.
      if [ -n "${ZSH_VERSION:-}" ]; then
        autoload -Uz +X compinit bashcompinit
        command -v compdef >/dev/null || compinit
        bashcompinit
      fi

      _cordon() {
        local word="${COMP_WORDS[COMP_CWORD]}" before="${COMP_WORDS[COMP_CWORD-1]}" words=
        if [ "$word" = = ]; then
          word=
        elif [ "$before" = = ]; then
          before="${COMP_WORDS[COMP_CWORD-2]}"
        fi
        if [ "$COMP_CWORD" -eq 1 ]; then
          words='%s --help --version'
        else
          case "${COMP_WORDS[1]} $before $word" in
      %s    esac
        fi
        COMPREPLY=($(compgen -W "$words" -- "$word"))
      }

      complete -o default -F _cordon cordon
      """
        .formatted(commands, cases);
  }

  private static String values(Option option) {
    return switch (option) {
      case FORMAT -> "text json";
      case REPORT_FORMAT -> "text json sarif html";
      case DATA_MODEL -> "ILP32 LP64";
      case TARGET -> String.join(" ", TargetMachine.names());
      case SANITIZER -> "asan ubsan msan tsan valgrind helgrind plain";
      case CHECKS -> String.join(" ", Property.ids());
      default -> "";
    };
  }

  private static String branch(String pattern, String words) {
    return "      " + pattern + ") words='" + words + "' ;;\n";
  }

  private static String spaced(Stream<String> words) {
    return words.collect(Collectors.joining(" "));
  }
}
