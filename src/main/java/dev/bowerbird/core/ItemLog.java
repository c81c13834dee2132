package dev.bowerbird.core;

import java.util.logging.Level;
import org.jboss.logmanager.ExtLogRecord;
import org.jspecify.annotations.Nullable;

/**
 * Logs what concerns one item, with its id as the field {@code mdc.item} of a JSON line. The id goes on the record and
 * not on the thread, which many items share.
 */
public record ItemLog(String category) {
    public static ItemLog of(Class<?> source) {
        return new ItemLog(source.getName());
    }

    public void info(String item, String message) {
        log(org.jboss.logmanager.Level.INFO, item, message, null);
    }

    public void warn(String item, String message) {
        log(org.jboss.logmanager.Level.WARN, item, message, null);
    }

    public void error(String item, String message, Throwable cause) {
        log(org.jboss.logmanager.Level.ERROR, item, message, cause);
    }

    private void log(Level level, String item, String message, @Nullable Throwable cause) {
        var line =
                new ExtLogRecord(level, message.strip(), ExtLogRecord.FormatStyle.NO_FORMAT, ItemLog.class.getName());
        line.setLoggerName(category);
        line.setThrown(cause);
        line.putMdc("item", item);
        java.util.logging.Logger.getLogger(category).log(line);
    }
}
