package dev.mullion.model;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a static method that takes the {@link World}, calls the library, predicts what it does, and
 * brings the model up to date. Its class must be listed in {@link Step}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Operation {
  /** How often it is picked, relative to the others. */
  int weight() default 2;
}
