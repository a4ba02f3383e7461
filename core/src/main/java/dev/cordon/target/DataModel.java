package dev.cordon.target;

/**
 * The sizes of {@code long} and pointers, by the names that SV-COMP, {@code --data-model} and saved
 * findings use. By itself, each stands for an x86 target.
 */
public enum DataModel {
  ILP32,
  LP64
}
