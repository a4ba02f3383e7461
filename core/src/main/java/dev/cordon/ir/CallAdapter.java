package dev.cordon.ir;

/**
 * Stands for the type with which a call through a pointer is made. Calls of one type share one
 * instance.
 */
public interface CallAdapter {
  /**
   * What such a call enters: the function itself if their types agree, and otherwise code that
   * hands it whatever the target's calling convention would.
   */
  Function entryTo(Function callee);
}
