@param String what
@param String command
<div class="empty"><p>${what}</p><p><code>${command}</code></p></div>
