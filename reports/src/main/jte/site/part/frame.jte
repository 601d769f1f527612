@import dev.mullion.reports.site.view.*
@param Frame frame
@param String heading = null
@param gg.jte.Content head = null
@param gg.jte.Content content
!{String title = heading == null ? frame.page().title() : heading;}
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Mullion</title>
<link rel="icon" href="${frame.root()}assets/icon.svg">
<link rel="stylesheet" href="${frame.root()}assets/mullion.css">
<link rel="stylesheet" href="${frame.root()}assets/site.css">
<script src="${frame.root()}assets/site.js"></script>
@if(head != null)${head}@endif
</head>
<body>
<a class="skip" href="#main">Skip to the content</a>
<header class="masthead"><div>
<a class="brand" href="${frame.root()}index.html">Mullion</a>
<nav aria-label="Pages">
@for(Page page : frame.navigation())
@if(page == frame.page())
<a href="${frame.root()}${page.file()}" aria-current="page">${page.title()}</a>
@else
<a href="${frame.root()}${page.file()}">${page.title()}</a>
@endif
@endfor
</nav>
<button id="theme" type="button" hidden></button>
</div></header>
<main id="main">
<h1>${title}</h1>
${content}
</main>
<footer>Rendered by <code>mullion report</code>. This site needs no server and no network.</footer>
</body>
</html>
