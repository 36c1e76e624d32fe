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
    $fragment = '';
    // Servers refuse a long address, but never see its fragment.
    if (strlen($query['replay'] ?? '') > 4000) {
        $fragment = '#game-2048=' . rawurlencode(preg_replace('/^.*#game-2048=/s', '', $query['replay']));
        unset($query['replay'], $query['at']);
    }
    $page = plugins_url('index.html', __FILE__) . ($query ? '?' . http_build_query($query, '', '&') : '');
    $heights = ['none' => 'min(100%,480px)', 'minimal' => 'calc(min(100%,480px) + max(120px,7.5rem))'];
    $height = $heights[strtolower(trim($attributes['data-controls'] ?? ''))] ?? 'calc(min(100%,480px) + max(168px,10.5rem))';
    return sprintf('<a href="%s" style="display:block;height:0;padding-bottom:%s">2048</a>', esc_url($page . $fragment), $height);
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
    $inside = game_2048_link($attributes) . game_2048_captions((string) $content);
    // Named, because script optimisers move 2048.js away from the coach.
    $attributes += ['coach' => plugins_url('2048-coach.js', __FILE__) . '?ver={{version}}-{{build}}'];
    $html = '';
    foreach ($attributes as $name => $value) {
        $html .= sprintf(' %s="%s"', $name, esc_attr($value));
    }
    wp_enqueue_script('game-2048', plugins_url('2048.js', __FILE__), [], '{{version}}-{{build}}', true);
    // Block themes set the width of a post's children, so the game must not be one of them.
    return "<div><game-2048$html>$inside</game-2048></div>";
}

// After the paragraphs are made, and before the shortcodes run.
add_filter('the_content', 'game_2048_unwrap', 10);
add_shortcode('game-2048', 'game_2048_shortcode');
