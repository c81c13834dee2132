package dev.bowerbird.cli;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The commands under the top one. Picocli's own attribute would have it model them all at every start. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@interface Subcommands {
    Class<?>[] all();
}
