package dev.bowerbird.core.process;

import java.util.ArrayList;
import java.util.List;

/** The program's one shutdown hook. The JVM would run several all at once, and stop the database under its users. */
public final class Exit {
    /** In the order in which they end. */
    public enum Stage {
        SERVICES,
        CHILDREN,
        DATABASE,
        FILES
    }

    private record Task(Stage stage, AutoCloseable ending) {}

    private static final List<Task> TASKS = new ArrayList<>();
    private static volatile boolean underWay;

    private Exit() {}

    public static synchronized void at(Stage stage, AutoCloseable ending) {
        if (TASKS.isEmpty()) {
            try {
                Runtime.getRuntime().addShutdownHook(new Thread(Exit::perform, "exit"));
            } catch (IllegalStateException exitingAlready) {
                underWay = true;
            }
        }
        TASKS.add(new Task(stage, ending));
    }

    public static boolean underWay() {
        return underWay;
    }

    private static void perform() {
        underWay = true;
        for (Stage stage : Stage.values()) {
            for (Task task : tasksOf(stage)) {
                try {
                    task.ending().close();
                } catch (Exception e) {
                    // The log may be closed by now.
                    System.err.println("Could not tidy up before the exit: " + e);
                }
            }
        }
    }

    private static synchronized List<Task> tasksOf(Stage stage) {
        return TASKS.stream().filter(task -> task.stage() == stage).toList();
    }
}
