package dev.bowerbird.cluster;

/** How a render's Job stands. */
sealed interface Standing {
    record Absent() implements Standing {}

    /** @param holdUp why no pod of it is running, or empty when one is or Kubernetes gives no reason */
    record UnderWay(String holdUp) implements Standing {}

    record Complete() implements Standing {}

    record Failed(String reason) implements Standing {}
}
