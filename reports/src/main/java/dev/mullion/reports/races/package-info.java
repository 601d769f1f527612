/** What the races and the planted bugs showed: the stored records, and the verdicts on them. */
@NullMarked
package dev.mullion.reports.races;

import org.jspecify.annotations.NullMarked;
