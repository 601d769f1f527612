/** What the site's templates show, as records. Nothing here reads or writes a file. */
@NullMarked
package dev.mullion.reports.site.view;

import org.jspecify.annotations.NullMarked;
