package dev.cordon.frontend.abi;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The part of a value that lies in one register, or all of a value on the stack.
 *
 * @param position the number of the register in its bank, or the byte of the stack
 * @param offset where the part starts in the value
 */
public record Piece(Bank bank, long position, long offset, long size) {
  /**
   * Puts a value into the next free registers.
   *
   * @param used how many registers of each bank are taken; the value's are added
   */
  public static List<Piece> inRegisters(PassedType type, Map<Bank, Integer> used, int word) {
    List<Piece> pieces = new ArrayList<>();
    long offset = 0;
    for (Bank bank : type.banks()) {
      boolean isWide = bank == Bank.X87 || (bank == Bank.VECTOR && type.banks().size() == 1);
      long size = Math.min(type.size() - offset, isWide ? Bank.WIDE_REGISTER : word);
      pieces.add(new Piece(bank, used.merge(bank, 1, Integer::sum) - 1, offset, size));
      offset += size;
    }
    return pieces;
  }
}
