package dev.bowerbird.backup;

import java.io.IOException;

/** Lets one process at a time do a piece of work. Blocking. */
interface Turns {
    interface Work<T> {
        /** The check throws once the turn has passed to another process. */
        T run(Runnable check) throws IOException;
    }

    <T> T take(String lease, Work<T> work) throws IOException;
}
