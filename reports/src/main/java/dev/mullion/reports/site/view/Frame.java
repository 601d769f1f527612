package dev.mullion.reports.site.view;

import java.util.List;

/**
 * What surrounds a page's content.
 *
 * @param page the entry of the navigation that the page belongs to
 * @param root the way from the page to the site's folder; all links are relative
 */
public record Frame(Page page, String root, List<Page> navigation) {}
