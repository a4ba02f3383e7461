package dev.cordon.cli;

import java.util.Comparator;
import java.util.ServiceLoader;

/**
 * Initialises, on a spare core, the parts of the JDK that are slow at their first use and that the
 * start-up cache cannot hold.
 */
final class Preloader {
  private Preloader() {}

  static void start() {
    Thread.ofPlatform().daemon().name("preloading").start(Preloader::preload);
  }

  private static void preload() {
    // The first start of a process looks for this service, and so opens every jar.
    var _ = ServiceLoader.load(System.LoggerFinder.class).findFirst();
    // Each of these makes a class.
    var _ =
        Comparator.comparing(String::trim)
            .thenComparingInt(String::length)
            .thenComparingLong(String::length);
  }
}
