package dev.mullion.microbench.headline;

import org.openjdk.jmh.annotations.Threads;

/** What does a chunk cost while another thread cuts the same page? */
@Threads(2)
public class ContendedCut extends Cut {}
