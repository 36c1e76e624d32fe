<?php
/**
 * Plugin Name: 2048
 * Description: Adds the [game-2048] shortcode, which puts a 2048 game, diagram, puzzle or replay in a post.
 * Version: {{version}}
 * Requires at least: 5.0
 * Requires PHP: 7.0
 * License: MIT
 * Update URI: false
 */

defined('ABSPATH') || exit;

/** The build lists them, but for those that take an address: an author without unfiltered HTML must set none. */
const GAME_2048_ATTRIBUTES = ['id', '{{attributes}}'];

/** A caption keeps its links and emphasis. */
const GAME_2048_CAPTION_TAGS = ['a' => ['href' => true], 'b' => [], 'code' => [], 'em' => [], 'i' => [], 'strong' => []];

const GAME_2048_PICTURE = '#<img\s[^>]*\bdata-tile=[^>]*>#i';

/** Until the game starts, captions take the room of the tallest alone. */
const GAME_2048_CAPTION_STYLE = '<style>@media (scripting){game-2048:not(:defined){display:grid;max-width:480px}game-2048:not(:defined)>[data-move]{grid-area:2/1;margin-top:.5em;visibility:hidden}}</style>';

/** @param array|string $given */
function game_2048_attributes($given): array
{
    $attributes = [];
    foreach ((array) $given as $name => $value) {
        // A bare word, as in [game-2048 daily], arrives under a number.
        if (is_int($name)) {
            list($name, $value) = [strtolower($value), ''];
        }
        // A minifier would drop the value of `controls`.
        $name = $name === 'controls' ? 'data-controls' : $name;
        $turns_coach_off = $name === 'coach' && strtolower(trim($value)) === 'off';
        if ($turns_coach_off || in_array($name, GAME_2048_ATTRIBUTES, true)) {
            $attributes[$name] = $value;
        }
    }
    return $attributes;
}

/**
 * WordPress unwraps a shortcode only from a plain paragraph, and since 7.0 paragraphs have a class.
 * @param string|null $content
 */
function game_2048_unwrap($content): string
{
    $content = (string) $content;
    $tags = ['#<p\b[^>]*>\s*(?=\[game-2048[\s\]])#', '#(\[/?game-2048(?:\s[^\]]*)?\])\s*</p>#'];
    return preg_replace($tags, ['', '$1'], $content) ?? $content;
}

/** Leads to the same game on the standalone page, and holds the game's place until it starts. */
function game_2048_link(array $attributes): string
{
    $query = array_diff_key($attributes, ['id' => '', 'save' => '', 'keyboard' => '']);
    // The editor stores "&" as "&amp;".
    $query = array_map('html_entity_decode', $query);
    $query = http_build_query($query, '', '&');
    // Servers refuse a long address, but never see its fragment.
    $page = plugins_url('index.html', __FILE__) . ($query ? (strlen($query) > 4000 ? '#' : '?') . $query : '');
    $around = ['none' => '0px', 'minimal' => 'max(120px,7.5rem)'][strtolower(trim($attributes['data-controls'] ?? ''))] ?? 'max(168px,10.5rem)';
    $style = "display:grid;grid:0/minmax(0,480px);padding-bottom:min(min(100%,480px) + $around,100svh)";
    return sprintf('<a href="%s" style="%s">2048</a>', esc_url($page), $style);
}

/** Each `<img data-tile>`, with its address and its alt text and nothing else. */
function game_2048_pictures(string $content): string
{
    preg_match_all(GAME_2048_PICTURE, $content, $tags);
    $html = '';
    foreach ($tags[0] as $tag) {
        preg_match_all('/\s([\w-]+)=(?|"([^"]*)"|\'([^\']*)\'|([^\s>]*))/', $tag, $pairs);
        $given = array_combine($pairs[1], $pairs[2]) + ['src' => '', 'alt' => '', 'data-tile' => ''];
        // WordPress takes the scheme off such an address in an Author's post.
        $is_inline = preg_match('#^(?:data:)?(image/\w+;base64,[\w+/=]+)$#', $given['src'], $inline);
        $source = $is_inline ? "data:$inline[1]" : esc_url($given['src']);
        $html .= sprintf('<img data-tile="%s" alt="%s" src="%s" hidden>', esc_attr($given['data-tile']), esc_attr($given['alt']), esc_attr($source));
    }
    return $html;
}

/** A line such as "412: The corner is lost." starts a caption, and any other line continues it. */
function game_2048_captions(string $content): string
{
    // By now WordPress has turned the line ends into tags.
    $lines = trim(preg_replace('#<br\s*/?>|</?p\b[^>]*>#i', "\n", $content));
    $html = '';
    foreach (preg_split('/^(?=\h*\d+\h*[:：])/mu', $lines, -1, PREG_SPLIT_NO_EMPTY) ?: [] as $caption) {
        // Text before the first number is given no move, of which the game tells the author.
        preg_match('/^\h*(?:(\d+)\h*[:：])?(.*)/su', $caption, $parts);
        $text = force_balance_tags(wp_kses(trim($parts[2]), GAME_2048_CAPTION_TAGS));
        $html .= sprintf('<p data-move="%s">%s</p>', $parts[1], $text);
    }
    return $html;
}

/**
 * @param array|string $given
 * @param string|null $content
 */
function game_2048_shortcode($given, $content = ''): string
{
    // WordPress gives a shortcode with no end everything up to the end of a later one.
    if (preg_match('/\[game-2048[\s\]]/', (string) $content)) {
        return game_2048_shortcode($given) . do_shortcode($content . '[/game-2048]');
    }
    $attributes = game_2048_attributes($given);
    $captions = game_2048_captions(preg_replace(GAME_2048_PICTURE, '', (string) $content));
    $inside = game_2048_link($attributes) . $captions . game_2048_pictures((string) $content);
    // Named, because script optimisers move 2048.js away from the coach.
    $attributes += ['coach' => plugins_url('2048-coach.js', __FILE__) . '?ver={{version}}-{{build}}'];
    $html = '';
    foreach ($attributes as $name => $value) {
        $html .= sprintf(' %s="%s"', $name, esc_attr($value));
    }
    wp_enqueue_script('game-2048', plugins_url('2048.js', __FILE__), [], '{{version}}-{{build}}', true);
    // A post that is fetched through REST comes with no page, and so with none of its scripts.
    $source = esc_url(plugins_url('2048.js', __FILE__) . '?ver={{version}}-{{build}}');
    $before = defined('REST_REQUEST') && REST_REQUEST ? "<script src=\"$source\" defer></script>" : '';
    $before .= $captions ? GAME_2048_CAPTION_STYLE : '';
    // Block themes set the width of a post's children, so the game must not be one of them.
    return "<div>$before<game-2048$html>$inside</game-2048></div>";
}

// After the paragraphs are made, and before the shortcodes run.
add_filter('the_content', 'game_2048_unwrap', 10);
add_shortcode('game-2048', 'game_2048_shortcode');
