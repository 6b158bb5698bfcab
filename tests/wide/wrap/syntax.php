<?php
// Stands in for the Wrap plugin in the tests: <WRAP a b> is a <div> of the classes wrap_a and wrap_b, and may be nested.
class syntax_plugin_wrap extends \dokuwiki\Extension\SyntaxPlugin
{
    public function getType() { return 'container'; }
    public function getPType() { return 'stack'; }
    public function getSort() { return 200; }
    public function accepts($mode) { return true; }
    public function connectTo($mode) { $this->Lexer->addEntryPattern('<WRAP [\w -]+>', $mode, 'plugin_wrap'); }
    public function postConnect() { $this->Lexer->addExitPattern('</WRAP>', 'plugin_wrap'); }

    public function handle($match, $state, $pos, Doku_Handler $handler)
    {
        if ($state == DOKU_LEXER_ENTER) return ['<div class="' . preg_replace('/\S+/', 'wrap_$0', substr($match, 6, -1)) . '">'];
        if ($state == DOKU_LEXER_EXIT) return ['</div>'];
        $handler->addCall('cdata', [$match], $pos);
        return false;
    }

    public function render($format, Doku_Renderer $renderer, $data)
    {
        if ($format == 'xhtml') $renderer->doc .= $data[0];
        return true;
    }
}
