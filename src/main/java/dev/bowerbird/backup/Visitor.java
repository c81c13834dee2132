package dev.bowerbird.backup;

import java.io.IOException;

/** Takes one thing after another, so that they are never all in memory. */
interface Visitor<T> {
    void visit(T thing) throws IOException;
}
