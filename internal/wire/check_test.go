package wire

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnOutlineHoldsAllThatTheRulesLookAt(t *testing.T) {
	require.NotEmpty(t, checkedFields)
	for _, field := range checkedFields {
		require.Equal(t, reflect.Pointer, field.Type.Kind(), field.Name)
		rules := `^required(,structonly)?$`
		if field.Type.Elem().Kind() == reflect.Int {
			rules = `^(required|omitnil)(,(min|max)=\d+)*$`
		}
		assert.Regexp(t, rules, field.Tag.Get("validate"), "teach outlineOf the rules of %s", field.Name)
	}
}
